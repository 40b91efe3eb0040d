import { expect, test } from 'vitest'
import { ChangeFinder } from '../../../client/features/flashes/changes.ts'
import { Flashes, MOST_FLASHES } from '../../../client/features/flashes/flashes.ts'
import { colourOf } from '../../../client/widgets/avatar.tsx'
import { applyChange } from '../../../common/document/apply.ts'
import { packMaze } from '../../../common/document/change.ts'
import { terrainInk } from '../../../common/document/ink.ts'
import { paintArea, paintDabs } from '../../../common/document/paint.ts'
import { SOLID } from '../../../common/maze/cell.ts'
import { wholeArea } from '../../../common/maze/geometry.ts'
import { blankMaze } from '../../../common/maze/maze.ts'
import { untilSaved, untilState } from '../../support/clients.ts'
import { drawn } from '../../support/mazes.ts'
import { through } from '../../support/postgres.ts'
import { relayTo } from '../../support/relay.ts'
import { fileOf, openFloor } from '../../support/rooms.ts'
import { sit } from '../../support/seat.ts'
import { sharedServerInProcess } from '../../support/server.ts'

const WALL = terrainInk(SOLID)

const words = ({ x, y, width, height, isOutline }) =>
  `${isOutline ? 'round ' : ''}${x},${y} ${width}×${height}`

/** Two seats, where `flashed` waits for what Ada sees flash next. */
async function watched(file) {
  const server = await sharedServerInProcess()
  const [room, relay] = [await server.createRoom(file), await relayTo(server)]
  const [ada, ben] = await Promise.all([sit(through(relay, room)), sit(room, { name: 'Ben' })])
  await expect.poll(() => ada.session.people.others.value.length).toBe(1)
  const { recent } = new Flashes(ada.editor)
  const seen = new Set()
  recent.subscribe((flashes) => {
    for (const flash of flashes) seen.add(flash)
  })
  let checked = 0
  const flashed = async (...spots) => {
    await expect.poll(() => [...seen].slice(checked).map(words)).toEqual(spots)
    checked = seen.size
  }
  return { ada, ben, room, relay, recent, flashed }
}

test('cells, thin walls and markers flash in their author’s colour, and so does the undo of each', async () => {
  const { ben, recent, flashed } = await watched(fileOf('S.... ..#.. .T..L ....G'))
  const gestures = [
    [() => ben.click([3, 0]), '3,0 1×1', '3,0 1×1'],
    [() => ben.click([2, 3], 'Shift'), 'round 2,3 1×1', 'round 1,2 1×1'],
    [
      () => ben.editor.edit({ type: 'place', addGoals: [[0, 3]] }),
      'round 0,3 1×1',
      'round 0,3 1×1',
    ],
    [() => ben.press('Shift+W') ?? ben.click([0.5, 1]), '1,1 0×1', '1,1 0×1'],
  ]
  for (const [make, made, undone] of gestures) {
    make()
    await flashed(made)
    ben.press('Ctrl+z')
    await flashed(undone)
  }
  expect(recent.value.at(-1).colour).toBe(colourOf(ben.session.people.me.value))
})

test('only what has changed flashes', async () => {
  const { ben, flashed } = await watched(fileOf('S.... .##.. ....G'))
  ben.pick('Eraser')
  ben.drag([0, 1], [4, 1])
  await flashed('1,1 2×1')
})

test('nothing flashes for one’s own edits, a new maze, its undo or a resize', async () => {
  const { ada, ben, flashed } = await watched(fileOf('S... .... ...G'))
  ada.click([1, 0])
  await ben.seesDrawing('S#.. .... ...G')
  ben.editor.edit({ type: 'replace', maze: packMaze(drawn('.S.. ##.. G...')) })
  await ada.seesDrawing('.S.. ##.. G...')
  ben.press('Ctrl+z')
  await ada.seesDrawing('S#.. .... ...G')
  ben.editor.edit({ type: 'resize', width: 5, height: 3 })
  await ada.seesDrawing('S#... ..... ...G.')
  ben.click([4, 0])
  await flashed('4,0 1×1')
})

test('what was missed while offline does not flash', async () => {
  const { ada, ben, relay, flashed } = await watched(fileOf('S... .... ...G'))
  relay.cut()
  await untilState(ada.session, 'offline')
  ben.click([1, 0])
  await untilSaved(ben.session)
  relay.mend()
  await ada.seesDrawing('S#.. .... ...G')
  ben.click([2, 1])
  await flashed('2,1 1×1')
})

test('a large edit and its undo each get one outline', async () => {
  const { ben, flashed, recent } = await watched(openFloor(600, 600))
  ben.editor.edit(paintArea({ x: 10, y: 20, width: 500, height: 400 }, WALL))
  await flashed('round 10,20 500×400')
  const outline = recent.value[0]
  ben.press('Ctrl+z')
  await expect.poll(() => recent.value.at(-1)).not.toBe(outline)
  expect(words(recent.value.at(-1))).toBe('round 10,20 500×400')
})

test('a rush of edits leaves only so many flashes', async () => {
  const { ada, ben, recent } = await watched(openFloor(100, 100))
  const rows = Array.from({ length: 20 }, (_, y) =>
    paintDabs(Array.from({ length: 50 }, (_, x) => [2 * x, y + 1, WALL])),
  )
  let most = 0
  recent.subscribe(({ length }) => {
    most = Math.max(most, length)
  })
  ben.editor.edit(...rows)
  await ada.seesDrawing(ben.drawing)
  expect(most).toBe(MOST_FLASHES)
})

test('edits that arrive together each keep their author', () => {
  let maze = blankMaze('block', 5, 5)
  const finder = new ChangeFinder(maze)
  const entries = [
    {
      author: 'ada',
      action: paintDabs([
        [0, 1, WALL],
        [4, 3, WALL],
      ]),
    },
    { author: 'ben', action: paintDabs([[2, 2, WALL]]) },
    { author: 'cy', action: { type: 'place', start: [1, 0] } },
    { author: 'dee', action: { type: 'place', goals: [[3, 0]] } },
  ]
  for (const { action } of entries) maze = applyChange(maze, action).after
  const spots = finder.find(maze, { entries, areas: [wholeArea(maze)] }, wholeArea(maze))
  expect(spots.map(({ author, x, y }) => `${author} ${x},${y}`).sort()).toEqual([
    'ada 0,1',
    'ada 4,3',
    'ben 2,2',
    'cy 1,0',
    'dee 3,0',
  ])
})
