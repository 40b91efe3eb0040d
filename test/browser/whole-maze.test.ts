import { expect, test } from 'vitest'
import { generateMaze } from '../../common/generate/generate.ts'
import { twoInRoom, withSeatedBen } from '../support/participant.ts'
import { fileOf, openFloor, untilDrawn, untilThinWalls } from '../support/rooms.ts'

async function create(person, { kind = 'Blocks', pattern, ...fields }) {
  await person.openTab('Maze')
  await person.page.getByRole('radio', { name: kind }).check()
  await person.page.getByLabel('Pattern').selectOption({ label: pattern })
  for (const [label, value] of Object.entries(fields))
    await person.page.getByLabel(label).fill(String(value))
  await person.button('People: 2 here').waitFor()
  await person.button('Create').click()
  await person.button('Replace the maze').click()
}

test('a new maze has the kind and size asked for', async () => {
  const { server, room, ada, ben } = await withSeatedBen()
  await create(ada, { kind: 'Thin walls', pattern: 'Empty', Width: 7, Height: 2 })
  await ben.seesRoute('7 steps')
  expect(await server.exportMaze(room)).toMatchObject({
    kind: 'thin',
    width: 7,
    height: 2,
    teleporter: null,
  })
})

test('a seed gives the same maze as outside the page, keeps the pair, and is one undo step', async () => {
  const { server, room, ada, ben } = await withSeatedBen(fileOf('ST. .LG'))
  const before = await server.exportMaze(room)
  await create(ada, { pattern: 'Wilson', Width: 21, Height: 15, Seed: 7, Loops: 30 })
  const options = { algorithm: 'wilson', kind: 'block', width: 21, height: 15, seed: 7, loops: 0.3 }
  await expect.poll(() => server.exportMaze(room)).toEqual(generateMaze(options, before))
  await ada.button('Undo').click()
  await ben.seesRoute('2 steps')
})

test('a new maze of the same size, or undoing it, is not reported as a change of route', async () => {
  const { ada, ben } = await twoInRoom(fileOf('S#G .#. ...'))
  await create(ada, { pattern: 'Empty' })
  await ben.sees('route', '4 steps')
  await ada.button('Undo').click()
  await ben.sees('route', '6 steps')
  expect(await ben.page.getByTestId('route-change').count()).toBe(0)
})

test('the page goes on working while a huge maze is generated, and that can be cancelled', async () => {
  const { ada, ben, ...place } = await withSeatedBen(openFloor(3, 2))
  await create(ada, { kind: 'Thin walls', pattern: 'Kruskal', Width: 4096, Height: 4096 })
  await ada.drag([1, 0], [1, 1])
  await ben.seesRoute('No route')
  await ada.button('Cancel').click()
  await ada.button('Cancel').waitFor({ state: 'detached' })
  await untilDrawn(place, 'S#. .#G')
})

test('resizing keeps the drawing and brings cropped markers in; clearing keeps the markers', async () => {
  const { ada, ben, ...place } = await withSeatedBen(fileOf('S#.T .#.. L..G'))
  await ada.openTab('Maze')
  await ada.page.getByLabel('Width').fill('3')
  await ada.button('Resize').click()
  await ada.button('Crop the maze').click()
  await untilDrawn(place, 'S#T .#. L.G')
  await ada.button('Clear').click()
  await ada.button('Clear the maze').click()
  await untilDrawn(place, 'S.T ... L.G')
  await ada.button('Remove teleporter').click()
  await untilDrawn(place, 'S.. ... ..G')
  await ben.seesRoute('4 steps')
})

test('a maze converts between blocks and thin walls', async () => {
  const { ada, ben, ...place } = await withSeatedBen(fileOf('S#. .#. ..G'))
  await ada.openTab('Maze')
  await ada.button('Convert to thin walls').click()
  await ben.seesRoute('2 steps')
  await untilThinWalls(place, '0,0|')
  await ada.button('Convert to blocks').click()
  await untilDrawn(place, 'S#. .#. ..G')
})

test('undoing a new maze asks first if others have drawn on it', async () => {
  const { ada, ben, ...place } = await twoInRoom(openFloor(3, 2))
  await create(ada, { pattern: 'Empty', Width: 2, Height: 3 })
  await untilDrawn(place, 'S. .. .G')
  await expect.poll(async () => (await ben.locate([0, 2]))[1]).toBeLessThan(600)
  await ben.drag([0, 1], [1, 1])
  await ada.sees('route', 'No route')
  await ada.button('Undo').click()
  await ada.page
    .getByRole('dialog', { name: /others have drawn/ })
    .getByRole('button', { name: 'Undo' })
    .click()
  await untilDrawn(place, 'S.. ##G')
})
