import { expect, test } from 'vitest'
import { axeOn } from '../support/axe.ts'
import { enter, PHONE, twoInRoom } from '../support/participant.ts'
import { openFloor } from '../support/rooms.ts'
import { solver } from '../support/solvers.ts'
import { watch } from '../support/watching.ts'

const GREY = [0x7d, 0x8a, 0xa5]
const WHITE = [255, 255, 255]

function untilVerdict({ page }, verdict, current = 'true') {
  const chip = page.locator(`[data-testid=program][data-current=${current}]`)
  return expect
    .poll(() => chip.evaluateAll((all) => all.map((one) => one.dataset.verdict)))
    .toEqual([verdict])
}

test("a watched program's verdict follows a peer's edits, until the host removes it", async () => {
  const { room, ada, ben } = await twoInRoom(openFloor(5, 3))
  const running = watch(room.links.view, solver('--bug', 'never-U'), '--name', '<b>bfs.py</b>')
  await untilVerdict(ada, 'shortest')
  await ada.sees('program', '<b>bfs.py</b>')
  await untilVerdict(ben, 'shortest')
  await ben.drag([1, 0], [1, 1])
  await ben.drag([3, 1], [3, 2])
  await ada.sees('route', '10 steps')
  await untilVerdict(ada, 'stops-short')
  await ada.page.reload()
  await untilVerdict(ada, 'stops-short')
  await ada.button('People: 2 here').waitFor()

  await ben.page.getByTestId('program').getByTitle('Details').click()
  await ben.page.getByRole('dialog').waitFor()
  expect(await ben.button('Remove').count()).toBe(0)
  await ada.page.getByTestId('program').getByTitle('Details').click()
  expect((await axeOn(ada.page).analyze()).violations).toEqual([])
  await ada.button('Remove').dblclick()
  expect(await running.ended).toBe(2)
  await expect.poll(() => ben.page.getByTestId('program').count()).toBe(0)
  await ada.sees('route', '10 steps')
})

test('its path is drawn beside the route, can be hidden, and is grey when outdated', async () => {
  const { room, ada, ben } = await twoInRoom(openFloor(5, 3))
  await ada.click([2, 1])
  await ada.sees('save', 'Saved')
  watch(
    room.links.view,
    solver('--order', 'DRLU', '--bug', 'loops-without-walls'),
    '--name',
    'bfs.py',
    '--timeout',
    '600',
  )
  await untilVerdict(ben, 'shortest')
  const onPath = () => ben.colourAt([0.22, 1])
  await expect.poll(onPath).not.toEqual(WHITE)
  expect(await onPath()).not.toEqual(GREY)
  expect((await axeOn(ben.page).analyze()).violations).toEqual([])
  await ada.press('Control+z')
  await untilVerdict(ben, 'shortest', 'false')
  await expect.poll(onPath).toEqual(GREY)
  await ben.button('Show bfs.py on the maze').click()
  await expect.poll(onPath).toEqual(WHITE)
})

test("Share's command brings a program in, whose search a phone then replays", async () => {
  const { room, ada } = await twoInRoom(openFloor(5, 3))
  const phone = await enter(room.links.view, PHONE)
  await ada.rename('Zoë "$(rm x)`')
  await ada.button('Share').click()
  await ada.page.getByText('Run your own solver here').click()
  const [, link] = /^mazeroom watch "(.+?)" --name "Zoë rm x" -- /.exec(
    await ada.page.getByLabel('Command').inputValue(),
  )
  expect(new URL(link).hash).toBe(`#${room.keys.view}`)
  watch(
    link.replace(new URL(link).origin, room.origin),
    solver('--order', 'DRLU', '--visits'),
    '--name',
    'bfs.py',
  )
  await phone.button('Replay the search of bfs.py').tap()
  await phone.sees(
    'parting',
    'bfs.py. They part at step 2: it takes (0,1), and Breadth-first takes (1,0).',
  )
  await phone.button('Go to step 2').tap()
  await phone.sees('step', 'Step 2 of 15')
})
