import { expect, test } from 'vitest'
import { undo } from '../../../client/editor/commands.ts'
import { fileOf, openFloor, untilDrawn, untilThinWalls } from '../../support/rooms.ts'
import { twoSeated } from '../../support/seat.ts'

test.each([
  ['Line', [1, 1], [3, 1], 'S.... .###. ..... ..... ....G'],
  ['Rectangle', [1, 1], [3, 3], 'S.... .###. .#.#. .###. ....G'],
  ['Filled rectangle', [3, 3], [1, 1], 'S.... .###. .###. .###. ....G'],
])(
  '%s shows to others while it is dragged, and is one undo step',
  async (tool, from, to, result) => {
    const { ada, ben, ...place } = await twoSeated(openFloor(5, 5))
    const sketchSeen = () =>
      ben.session.people.whereabouts.value.get(ada.session.people.me.value.id)?.sketch
    ada.pick(tool)
    ada.beginDrag([from, to])
    await expect.poll(sketchSeen).toMatchObject({ from, to })
    await untilDrawn(place, 'S.... ..... ..... ..... ....G')
    ada.letGo()
    await untilDrawn(place, result)
    undo(ada.editor)
    await ben.seesDrawing('S.... ..... ..... ..... ....G')
    await expect.poll(sketchSeen).toBeNull()
  },
)

test('shapes of thin walls run along the grid lines, in a block maze too', async () => {
  const { ada, ben, ...place } = await twoSeated(openFloor(4, 4))
  ada.press('Shift+W')
  ada.pick('Rectangle')
  ada.drag([0.5, 0.5], [2.4, 1.6])
  await untilThinWalls(place, '1,0_ 2,0_ 0,1| 1,1_ 2,1| 2,1_')
  ada.pick('Line')
  ada.drag([-0.5, 2.5], [3.5, 2.5])
  await ben.seesRoute('No route')
})

test('flood fill stops at walls and skips T and L', async () => {
  const { ada, ben, ...place } = await twoSeated(fileOf('S.#T. ..#.L ..#.G'))
  ada.pick('Flood fill')
  ada.click([3, 1])
  await ben.seesRoute('No route: a wall covers the goal')
  await untilDrawn(place, 'S.#T# ..##L ..##G')
})
