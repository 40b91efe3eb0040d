import { describe, expect, test } from 'vitest'
import { copySelection, paste } from '../../../client/editor/input/clipboard.ts'
import { untilSaved } from '../../support/clients.ts'
import { fileOf, untilDrawn } from '../../support/rooms.ts'
import { twoSeated } from '../../support/seat.ts'

test('a pasted region floats: moving it on uncovers what it hid, and picks up no marker', async () => {
  const { ada, ...place } = await twoSeated(fileOf('S#.5T.. .#.#L.G'))
  ada.pick('Select')
  ada.drag([1, 0], [2, 1])
  const copied = copySelection(ada.editor)
  ada.pointer.leave()
  paste(ada.editor, copied)
  ada.drag([1, 0], [3, 0])
  await untilDrawn(place, 'S#.#T.. .#.#L.G')
  ada.drag([3, 0], [5, 0])
  await untilDrawn(place, 'S#.5T#. .#.#L#G')
})

describe('what a pasted region hid does not come back', () => {
  async function pastedOverWalls() {
    const seats = await twoSeated(fileOf('S..## ...## ....G'))
    const { ada, ben } = seats
    ada.pick('Select')
    ada.drag([1, 0], [2, 1])
    const copied = copySelection(ada.editor)
    ada.hover([3, 0])
    paste(ada.editor, copied)
    await ben.seesDrawing('S.... ..... ....G')
    return seats
  }

  test.each([
    ['one’s own empty maze', 'ada', (seat) => seat.createEmpty(5, 3)],
    ['another’s empty maze', 'ben', (seat) => seat.createEmpty(5, 3)],
    ['one’s own Clear', 'ada', (seat) => seat.maker.clear()],
    ['another’s Clear', 'ben', (seat) => seat.maker.clear()],
  ])('after %s', async (_what, who, change) => {
    const seats = await pastedOverWalls()
    await change(seats[who])
    // The change leaves every cell as it was, so a later wall shows that it has arrived.
    await untilSaved(seats[who].session)
    seats.ben.click([0, 2])
    await seats.ada.seesDrawing('S.... ..... #...G')
    await untilSaved(seats.ada.session)
    seats.ada.press('Delete')
    expect(seats.ada.drawing).toBe('S.... ..... #...G')
  })

  test('but it outlasts an undo elsewhere, which replays the paste', async () => {
    const { ada, ben } = await twoSeated(fileOf('S..## ...## ....G'))
    ben.click([0, 2])
    await ada.seesDrawing('S..## ...## #...G')
    ada.pick('Select')
    ada.drag([1, 0], [2, 1])
    ada.drag([1, 0], [3, 0])
    await ben.seesDrawing('S.... ..... #...G')
    ben.press('Ctrl+z')
    await ada.seesDrawing('S.... ..... ....G')
    ada.press('Delete')
    expect(ada.drawing).toBe('S..## ...## ....G')
  })

  test('but it outlasts its own saving, and edits elsewhere', async () => {
    const { ada, ben } = await pastedOverWalls()
    ben.click([0, 2])
    await ada.seesDrawing('S.... ..... #...G')
    ada.press('Delete')
    expect(ada.drawing).toBe('S..## ...## #...G')
  })
})
