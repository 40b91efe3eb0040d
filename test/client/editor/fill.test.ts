import { expect, test } from 'vitest'
import { packMaze } from '../../../common/document/change.ts'
import { generateMaze } from '../../../common/generate/generate.ts'
import { fileOf, untilDrawn, untilThinWalls } from '../../support/rooms.ts'
import { twoSeated } from '../../support/seat.ts'

const REFUSAL = 'That would fill every passage. Close an area off with walls, then fill it.'

async function inThinMaze() {
  const { ada } = await twoSeated()
  const maze = generateMaze({
    algorithm: 'backtracker',
    kind: 'thin',
    width: 30,
    height: 20,
    seed: 1,
  })
  ada.editor.edit({ type: 'replace', maze: packMaze(maze) })
  return ada
}

test.each(['Shift+W', 'w'])(
  'the passages of a thin-wall maze are not filled with wall (%s), and the page says why',
  async (material) => {
    const ada = await inThinMaze()
    const before = ada.maze
    ada.press(material, 'f')
    ada.click([12, 9])
    expect(ada.notice).toBe(REFUSAL)
    expect(ada.maze).toBe(before)
  },
)

test('a cost floods the passages, walls do not fill them even then, and the same cost clears them', async () => {
  const ada = await inThinMaze()
  const before = ada.maze.cells.slice()
  ada.press('5', 'f')
  ada.click([12, 9])
  expect(ada.drawing).toMatch(/^S[5 ]+G$/)
  ada.press('w')
  ada.click([12, 9])
  expect(ada.notice).toBe(REFUSAL)
  ada.press('5')
  ada.click([12, 9])
  expect(ada.maze.cells).toEqual(before)
})

test('in a mixed maze, a closed-off area is filled and cleared, and keeps its thin walls', async () => {
  const { ada, ben, ...place } = await twoSeated(fileOf('S... .... ...G'))
  ada.press('Shift+W', 'r')
  ada.drag([0.5, 0.5], [2.4, 1.4])
  ada.press('w', 'f')
  ada.click([3, 0])
  expect(ada.notice).toBe(REFUSAL)
  ada.click([1, 1])
  await ben.seesDrawing('S... .##. ...G')
  ada.click([2, 1])
  await untilDrawn(place, 'S... .... ...G')
  await untilThinWalls(place, '1,0_ 2,0_ 0,1| 1,1_ 2,1| 2,1_')
})

test('costly ground does not close floor off, but a patch of it can be filled', async () => {
  const { ada } = await twoSeated(fileOf('S3..4G .3..4.'))
  ada.press('Shift+W', 'f')
  ada.click([2, 0])
  expect(ada.notice).toBe(REFUSAL)
  ada.click([1, 0])
  expect(ada.drawing).toBe('S#..4G .#..4.')
})

test('a fill that would reach only T and L says so, and uses no undo step', async () => {
  const { ada } = await twoSeated(fileOf('S#TL#. .####G'))
  ada.press('f')
  ada.click([2, 0])
  expect(ada.notice).toBe('T and L cannot be painted over.')
  expect(ada.canUndo).toBe(false)
})
