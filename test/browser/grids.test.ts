import { encode } from 'fast-png'
import { expect, test } from 'vitest'
import { writeJson } from '../../common/formats/json.ts'
import { readMaze } from '../../common/formats/read.ts'
import { generateMaze } from '../../common/generate/generate.ts'
import { SOLID } from '../../common/maze/cell.ts'
import { gridOf } from '../../common/maze/grid/list.ts'
import { centreOf, middleOf } from '../../common/maze/grid/plane.ts'
import { blankMaze, isCutOut } from '../../common/maze/maze.ts'
import { findRoute } from '../../common/solve/route.ts'
import { download } from '../support/files.ts'
import { aloneInRoom, twoInRoom, withSeatedBen } from '../support/participant.ts'

/** A participant names a point as a square maze does, by the cell that is centred on it. */
const aimedAt = ([x, y]) => [x - 0.5, y - 0.5]
const lightnessAt = async (person, point) => Math.min(...(await person.colourAt(aimedAt(point))))
const choose = (person, label, option) =>
  person.page.getByLabel(label, { exact: true }).selectOption(option)

// The sizes are those at which cells are traced on the screen, traced into tiles, and painted as texels.
test.each([
  ['hexagon', 8, 6],
  ['triangle', 90, 30],
  ['round', 2, 70],
])(
  "in a %s maze, another's edit is painted, and outlasts a reload",
  async (grid, width, height) => {
    const maze = blankMaze('block', width, height, grid)
    const { ada, ben } = await withSeatedBen(writeJson(maze))
    const centre = centreOf(gridOf(maze), (height - 2) * maze.width + 4)
    await expect.poll(() => lightnessAt(ada, centre)).toBeGreaterThan(230)
    ben.click(aimedAt(centre))
    expect(ben.maze.cells.filter((cell) => cell === SOLID)).toHaveLength(1)
    await expect
      .poll(async () => Math.max(...(await ada.colourAt(aimedAt(centre)))))
      .toBeLessThan(110)
    await ada.page.reload()
    await ada.sees('route', `${ben.editor.routes.solution.value.route.steps} steps`)
    await expect
      .poll(async () => Math.max(...(await ada.colourAt(aimedAt(centre)))))
      .toBeLessThan(110)
  },
)

test('two people make hexagons, draw a wall in them, and take a picture that opens again', async () => {
  const { ada, ben, server, room } = await twoInRoom(writeJson(blankMaze('block', 7, 5)))
  await ada.openTab('Maze')
  await ada.page.getByLabel('Diagonal moves').check()
  await ben.sees('route', '6 steps, cost 7.657')
  await choose(ada, 'Grid', 'hexagon')
  await choose(ada, 'Pattern', 'blank')
  await ada.button('Create').click()
  await ada.button('Replace the maze').click()
  await ben.sees('route', '7 steps')
  await ben.button('More tools').click()
  expect([await ben.button('Flood fill').count(), await ben.button('Select').count()]).toEqual([
    1, 0,
  ])

  const side = middleOf(gridOf(await server.exportMaze(room)).sideLine(9, 2))
  await ben.click(aimedAt(side))
  await expect.poll(async () => Math.max(...(await ada.colourAt(aimedAt(side))))).toBeLessThan(60)
  await ada.openTab('File')
  expect(await ada.page.getByLabel('Format').locator('option').allTextContents()).toEqual([
    'Mazeroom JSON',
  ])
  const { bytes } = await download(ada, 'Save the picture')
  expect(readMaze(bytes).maze).toEqual(await server.exportMaze(room))
})

test('a word and a picture give their shapes to a new maze', async () => {
  const { ada, ben } = await withSeatedBen()
  const create = async () => {
    const before = ben.maze
    await ada.button('Create').click()
    await ada.button('Replace the maze').click()
    await expect.poll(() => ben.maze).not.toBe(before)
    await ben.seesRoute(`${findRoute(ben.maze).steps} steps`)
    return [isCutOut(ben.maze), ben.maze.width > ben.maze.height]
  }
  await ada.openTab('Maze')
  await choose(ada, 'Shape', 'word')
  await ada.page.getByLabel('Word').fill('MAZE')
  expect(await create()).toEqual([true, true])

  await choose(ada, 'Shape', 'picture')
  const chooser = ada.page.waitForEvent('filechooser')
  await ada.button('Choose a picture…').click()
  const data = Uint8Array.from(['....', '.#..', '.#..', '.##.', '....'].join(''), (dot) =>
    dot === '#' ? 0 : 255,
  )
  const buffer = Buffer.from(encode({ width: 4, height: 5, channels: 1, data }))
  await (await chooser).setFiles({ name: 'L.png', mimeType: 'image/png', buffer })
  await ada.page.getByText('L.png').waitFor()
  expect(await create()).toEqual([true, false])
})

test('a generator is watched at work, and then used', async () => {
  const { ada, server, room } = await aloneInRoom(writeJson(blankMaze('thin', 2, 4, 'round')))
  await ada.openTab('Maze')
  await ada.page.getByLabel('Seed').fill('5')
  await ada.button('Watch it work').click()
  await ada.button('Pause').click()
  await ada.page.getByLabel('Step', { exact: true }).fill('7')
  await ada.sees('making', 'Backtracker: step 7 of 42')
  await ada.button('Use it now').click()
  const made = generateMaze({
    grid: 'round',
    width: 2,
    height: 4,
    kind: 'thin',
    algorithm: 'backtracker',
    seed: 5,
  })
  await expect.poll(() => server.exportMaze(room)).toEqual(made)
})

test('the page makes a book', async () => {
  const { ada } = await aloneInRoom()
  await ada.openTab('File')
  await ada.button('Make a book of mazes…').click()
  await ada.page.getByRole('dialog').getByLabel('Title').fill('Лабиринты')
  await ada.page.getByLabel('Mazes', { exact: true }).fill('5')
  await choose(ada, 'To', 'Easy')
  const { name, bytes } = await download(ada, 'Save the book as a PDF')
  expect([name, /\/Count (\d+)/.exec(bytes.toString('latin1'))[1]]).toEqual(['Лабиринты.pdf', '8'])
  await ada.page.getByText('Made the book with seed').waitFor()
})
