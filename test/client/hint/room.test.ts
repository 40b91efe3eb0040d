import { expect, test } from 'vitest'
import { roomForHint } from '../../../client/features/hint/room.ts'

const MAZE = { width: 10, height: 10 }

test.each([
  ['under the maze on a phone', [10, 150, 37], [390, 670], 'bottom', 150],
  ['beside it on a laptop', [330, 24, 57], [1230, 618], 'right', 330],
  ['above one that has been panned down', [10, 400, 37], [390, 670], 'top', 400],
  ['in the margin of one that fills the screen', [24, 24, 60], [648, 648], 'bottom', 24],
  ['over the last row when zoomed in', [-100, -100, 200], [648, 648], 'bottom', 22],
])('the hint stands %s', (where, [x, y, size], [width, height], side, depth) => {
  const room = roomForHint(MAZE, { x, y, size }, { width, height })
  expect(room).toEqual({ side, depth, isOverCells: where.startsWith('over') })
})
