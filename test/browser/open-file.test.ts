import { expect, test } from 'vitest'
import { MAX_FILE_BYTES } from '../../common/formats/limits.ts'
import { writeMaze } from '../../common/formats/write.ts'
import { findRoute } from '../../common/solve/route.ts'
import { axeOn } from '../support/axe.ts'
import { untilFetched } from '../support/fetched.ts'
import { hand, pickFile } from '../support/files.ts'
import { present, tell } from '../support/lesson.ts'
import { drawn } from '../support/mazes.ts'
import { aloneInRoom, enter, PHONE, twoInRoom, withSeatedBen } from '../support/participant.ts'
import { drawMaze, drawPhoto, seededMaze } from '../support/pictures.ts'
import { relayTo } from '../support/relay.ts'
import { MAP1, openFloor, untilDrawn } from '../support/rooms.ts'
import { sharedServer } from '../support/server.ts'
import { joinClient } from '../support/test-client.ts'
import { withResolvers } from '../support/with-resolvers.ts'

const FLOOR = 'S.. ..G'
const told = ({ page }, text) => page.getByRole('alert').getByText(text).waitFor()
const previewSays = ({ page }, text) =>
  page.getByRole('dialog').getByRole('status').getByText(text).waitFor()

async function clickPreview({ page }, [column, row]) {
  const picture = page.getByRole('img', { name: 'Preview' })
  const [x, y, size] = (await picture.getAttribute('data-view')).split(' ').map(Number)
  await picture.click({ position: { x: x + (column + 0.5) * size, y: y + (row + 0.5) * size } })
}

test('a dropped file opens for everyone, and one undo takes it back', async () => {
  const { ada, ben, ...place } = await withSeatedBen(openFloor(3, 2))
  const file = { name: 'map1.csv', contents: MAP1 }
  const target = ada.page.getByText('Drop the file to open it')
  await hand(ada, 'dragenter', { file })
  await target.waitFor()
  await hand(ada, 'drop', { file })
  await ben.seesRoute('40 steps')
  expect(await target.count()).toBe(0)
  await ada.button('Undo').click()
  await untilDrawn(place, FLOOR)
})

test('pasted cells, a pasted picture and pasted text open, with their warnings', async () => {
  const { ada, ben, ...place } = await twoInRoom(openFloor(3, 2))
  const picture = { name: 'image.png', contents: writeMaze(drawn('S#G ...'), 'png').bytes }
  // A spreadsheet offers a picture of the cells beside their text.
  await hand(ada, 'paste', { text: '\tW\tL\r\nT\tW\t\r\n\tW\t\r\n', file: picture })
  await untilDrawn(place, 'S#L T#. .#G')
  await hand(ben, 'paste', { file: picture })
  await untilDrawn(place, 'S#G ...')
  await hand(ada, 'paste', { text: 'Homework\n####\n#SG#\n####\n' })
  await ben.sees('route', '1 step')
  await told(ada, 'Line 1: "Homework" is not part of the maze and was skipped.')
})

test('a bad file, a huge one and a viewer’s change nothing, and say why', async () => {
  const { ada, ben, ...place } = await withSeatedBen(openFloor(3, 2))
  await pickFile(ada, 'two.csv', 'T,W,\n,T,L\n')
  await told(ada, 'Could not open two.csv.')
  await told(ada, 'Line 2, column 2: A second teleporter (T)')
  await ada.page.evaluate((size) => {
    // A test cannot afford a file of this size, and the page must not look past what it claims.
    Object.defineProperty(File.prototype, 'size', { value: size })
  }, MAX_FILE_BYTES + 1)
  await hand(ada, 'drop', { file: { name: 'huge.csv', contents: MAP1 } })
  await told(ada, 'The file is larger than the limit of 400 MB.')
  const cleo = await enter(place.room.links.view)
  await hand(cleo, 'drop', { file: { name: 'map1.csv', contents: MAP1 } })
  await told(cleo, 'You can only view this room.')
  await untilDrawn(place, FLOOR)
  await ben.seesRoute('3 steps')
})

test('an ambiguous file is previewed, and opens with the walls and ends chosen there', async () => {
  const { ada, ben, ...place } = await withSeatedBen(openFloor(3, 2))
  await pickFile(ada, 'grid.csv', '1,1,1\n0,0,1\n1,1,1\n')
  await told(ada, 'Guessed: "1"')
  expect((await axeOn(ada.page).include('dialog').analyze()).violations).toEqual([])
  await ada.page.getByRole('checkbox', { name: /^1/ }).uncheck()
  await ada.page.getByRole('checkbox', { name: /^0/ }).check()
  await previewSays(ada, '4 steps')
  await clickPreview(ada, [1, 0])
  await previewSays(ada, '3 steps')
  await ada.page.getByLabel('Goal x').fill('7')
  await told(ada, 'The goal (7,2) is not a cell of this 3×3 maze')
  expect(await ada.button('Open').isDisabled()).toBe(true)
  await ada.page.getByLabel('Goal x').fill('0')
  await previewSays(ada, '5 steps')
  await untilDrawn(place, FLOOR)
  await ada.button('Open').click()
  await untilDrawn(place, '.S. ##. G..')
  await ben.seesRoute('5 steps')
})

test('a file with an unknown symbol can be left, or rescued', async () => {
  const { ada, ben, ...place } = await withSeatedBen(openFloor(3, 2))
  await pickFile(ada, 'typo.csv', ',Q,\n,W,\n,,\n')
  await told(ada, 'Line 1, column 2: Unknown symbol "Q".')
  await ada.button('Cancel').click()
  await untilDrawn(place, FLOOR)
  await ada.button('Read typo.csv another way…').click()
  await ada.page.getByRole('checkbox', { name: /^Q/ }).check()
  await ada.button('Open').click()
  await untilDrawn(place, 'S#. .#. ..G')
  await ben.seesRoute('4 steps')
})

test('a file that was refused can be read as another format', async () => {
  const { ada, ben } = await withSeatedBen(openFloor(3, 2))
  await pickFile(ada, 'level.txt', '+--+--+\n|S    |\n|    G|\n+--+--+\n')
  await told(ada, 'The drawing has no whole bottom border.')
  await ada.button('Read level.txt another way…').click()
  await ada.page.getByLabel('Read as').selectOption('text')
  await previewSays(ada, '5 steps')
  await ada.button('Open').click()
  await ben.seesRoute('5 steps')
})

test.each(['png', 'gif', 'bmp'])(
  'a %s with a green and a red mark opens at once',
  async (format) => {
    const { ada, ben } = await withSeatedBen(openFloor(3, 2))
    const maze = seededMaze('thin', 1)
    const contents = drawMaze(maze, { format, margin: 9, marks: ['#0c0', '#f00'] })
    await hand(ada, 'drop', { file: { name: 'maze', contents } })
    await ben.seesRoute(`${findRoute(maze).steps} steps`)
  },
)

test('a JPEG with such marks is previewed first, since it blurs them', async () => {
  const { ada, ben } = await withSeatedBen(openFloor(3, 2))
  const maze = seededMaze('thin', 1)
  const contents = drawMaze(maze, { format: 'jpeg', margin: 9, marks: ['#0c0', '#f00'] })
  await hand(ada, 'drop', { file: { name: 'maze', contents } })
  await told(ada, 'check the walls next to those marks')
  await ada.button('Open').click()
  await ben.seesRoute(`${findRoute(maze).steps} steps`)
})

test('the grid of a picture is shown over it, and can be corrected', async () => {
  const { ada, ben, ...place } = await withSeatedBen(openFloor(3, 2))
  await pickFile(ada, 'plan.png', drawMaze(drawn('..##.. ..##.. ...... ......')))
  await previewSays(ada, '3×2 cells')
  await ada.page.getByLabel('Columns').fill('6')
  await ada.page.getByLabel('Rows').fill('4')
  await previewSays(ada, '6×4 cells')
  const picture = ada.page.getByRole('img', { name: 'The picture and its grid' })
  const grid = await picture.locator('path').boundingBox()
  await ada.page.mouse.click(grid.x + grid.width * (5.5 / 6), grid.y + grid.height / 8)
  await previewSays(ada, '3 steps')
  expect((await axeOn(ada.page).include('dialog').analyze()).violations).toEqual([])
  await ada.button('Open').click()
  await untilDrawn(place, '..##.S ..##.. ...... .....G')
  await ben.seesRoute('3 steps')
})

test('a picture opened by a double-click on a silent connection is one edit, saved later', async () => {
  const server = await sharedServer()
  const [room, relay] = [await server.createRoom(openFloor(3, 2)), await relayTo(server)]
  const ada = await enter(`${relay.origin}/r/${room.id}#${room.keys.host}`)
  await pickFile(ada, 'plan.gif', drawMaze(drawn('.#.. ...#'), { format: 'gif' }))
  await previewSays(ada, '4×2 cells')
  relay.hold()
  await ada.button('Open').dblclick()
  await ada.sees('route', '3 steps')
  expect(await ada.page.getByTestId('save').textContent()).not.toMatch(/^Saved/)
  relay.release()
  await untilDrawn({ server, room }, 'S#.. ..G#')
  await ada.button('Undo').click()
  await untilDrawn({ server, room }, FLOOR)
})

test('a preview opens on a silent connection, and a refused opening is no longer claimed', async () => {
  const server = await sharedServer()
  const [room, relay] = [await server.createRoom(openFloor(3, 2)), await relayTo(server)]
  const host = await joinClient(room, { role: 'host' })
  const ben = await enter(`${relay.origin}/r/${room.id}#${room.keys.edit}`)
  await untilFetched(ben, ['preview-dialog.js', 'preview-dialog.css', 'files.worker.js'])
  relay.hold()
  await host.command('freeze')
  await pickFile(ben, 'ring.csv', '1,1,1\n0,0,1\n1,1,1\n')
  await previewSays(ben, '3×3 cells')
  await ben.button('Cancel').click()

  await pickFile(ben, 'titled.txt', 'My maze\nS#\n.G\n')
  const claim = ben.page.getByText('Opened titled.txt')
  await claim.waitFor()
  relay.release()
  await ben.page.getByRole('dialog', { name: 'Your edits were not saved' }).waitFor()
  await claim.waitFor({ state: 'detached' })
})

test('on a phone, the buttons of the preview do not cover the field in focus', async () => {
  const { ada } = await aloneInRoom(openFloor(3, 2), PHONE)
  await pickFile(ada, 'plan.png', drawMaze(seededMaze('thin', 1), { margin: 9 }))
  await previewSays(ada, 'cells')
  const fields = await ada.page.getByRole('dialog').locator('input[type=number], select').all()
  expect(fields.length).toBeGreaterThan(6)
  for (const field of fields) {
    await field.focus()
    const { y, height } = await field.boundingBox()
    expect(y + height).toBeLessThan((await ada.button('Cancel').boundingBox()).y)
  }
})

async function withCorrectedPicture() {
  const server = await sharedServer()
  const room = await server.createRoom(openFloor(3, 2))
  const [host, ben] = [await joinClient(room, { role: 'host' }), await enter(room.links.edit)]
  await pickFile(ben, 'plan.png', drawMaze(drawn('..##.. ..##.. ...... ......')))
  await ben.page.getByLabel('Columns').fill('6')
  await previewSays(ben, '6×2 cells')
  return { server, room, host, ben }
}

test('the preview keeps its corrections and opens nothing while the room is frozen', async () => {
  const { host, ben, ...place } = await withCorrectedPicture()
  await host.command('freeze')
  await told(ben, 'The host has frozen the room.')
  expect(await ben.button('Open').isDisabled()).toBe(true)
  await host.command('thaw')
  await ben.button('Open').click()
  await untilDrawn(place, 'S.##.. .....G')
})

test('corrections outlast a lesson, Escape and Open, but not Cancel or another file', async () => {
  const { host, ben } = await withCorrectedPicture()
  const reopensWith = async (cells) => {
    await ben.openTab('File')
    await ben.button('Read plan.png another way…').click()
    await previewSays(ben, cells)
  }
  const { presentation } = await present(host.session)
  await ben.page.getByRole('dialog').waitFor({ state: 'detached' })
  await tell(host.session, 'end', { presentation })
  await reopensWith('6×2 cells')
  await ben.press('Escape')
  await reopensWith('6×2 cells')
  await ben.button('Open').click()
  await reopensWith('6×2 cells')
  await ben.button('Cancel').click()
  await reopensWith('3×2 cells')

  await ben.page.getByLabel('Columns').fill('6')
  await previewSays(ben, '6×2 cells')
  await ben.press('Escape')
  await pickFile(ben, 'plan.png', drawMaze(drawn('.#.. ...#')))
  await previewSays(ben, '4×2 cells')
  await ben.press('Escape')
  await reopensWith('4×2 cells')
})

test('a file whose reading ends after a freeze is not opened', async () => {
  const { ada, ben, ...place } = await twoInRoom(openFloor(3, 2))
  // The worker is held back until the freeze has arrived.
  const { promise: released, resolve: release } = withResolvers()
  await ben.page.route('**/files.worker*', (route) => released.then(() => route.continue()))
  await hand(ben, 'drop', { file: { name: 'map1.csv', contents: MAP1 } })
  const bar = ben.page.getByRole('progressbar', { name: 'Reading map1.csv' })
  await bar.waitFor()
  await ada.openTab('Room')
  await ada.button('Freeze').click()
  await ben.sees('save', 'View only')
  release()
  await bar.waitFor({ state: 'detached' })
  await ben.sees('route', '3 steps')
  await untilDrawn(place, FLOOR)
})

test('a photo is refused, and can still be given a grid', async () => {
  const { ada } = await withSeatedBen(openFloor(3, 2))
  await pickFile(ada, 'photo.jpg', drawPhoto(1), 'image/jpeg')
  await told(ada, 'looks like a photo')
  await ada.button('Read photo.jpg another way…').click()
  await ada.page.getByLabel('Columns').pressSequentially('12')
  await previewSays(ada, '12×12 cells')
  await ada.page.getByLabel('Rows').fill('8')
  await ada.page.getByLabel('Columns').fill('9')
  await previewSays(ada, '9×8 cells')
})

test('the layer of a Tiled map is chosen in the preview', async () => {
  const { ada, ...place } = await withSeatedBen(openFloor(3, 2))
  const layer = (name, data) => ({ name, data, width: 3, height: 2 })
  const layers = [layer('Day', [0, 1, 0, 0, 0, 0]), layer('Night', [0, 0, 0, 0, 2, 0])]
  await pickFile(ada, 'level.tmj', JSON.stringify({ layers }))
  await ada.page.getByLabel('Layer').selectOption('Night')
  await told(ada, 'Guessed: "2"')
  await ada.button('Open').click()
  await untilDrawn(place, 'S.. .#G')
})

test('pasted empty cells are previewed before they replace the maze', async () => {
  const { ada, ...place } = await withSeatedBen(openFloor(3, 2))
  await hand(ada, 'paste', { text: '\t\t\t\r\n\t\t\t\r\n' })
  await told(ada, 'The file shows no walls.')
  await ada.button('Cancel').click()
  await untilDrawn(place, FLOOR)
})

test('drawing goes on during a long read, which shows progress and can be cancelled', async () => {
  const { ada, ben, ...place } = await withSeatedBen(openFloor(3, 2))
  // The worker is held back, so that the read lasts as long as the test needs on any machine.
  await ada.page.route('**/files.worker*', () => {})
  await hand(ada, 'drop', { file: { name: 'map1.csv', contents: MAP1 } })
  const bar = ada.page.getByRole('progressbar', { name: 'Reading map1.csv' })
  await bar.waitFor()
  await ada.click([1, 1])
  await untilDrawn(place, 'S.. .#G')
  await ada.button('Cancel').click()
  await bar.waitFor({ state: 'detached' })
  await ada.page.unrouteAll({ behavior: 'ignoreErrors' })
  await hand(ada, 'paste', { text: 'S.\n#G\n' })
  await ben.seesRoute('2 steps')
  await ada.button('Undo').click()
  await untilDrawn(place, 'S.. .#G')
})
