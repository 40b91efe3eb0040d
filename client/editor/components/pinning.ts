// Where the elements of class `pinned` stand over the maze.

import type { Point, Size } from '../../../common/maze/geometry.ts'
import type { View } from '../viewport.ts'

/** In CSS pixels: the largest label beside a pointer, with its distance from it. */
const REACH = { across: 195, down: 44 }

export function placedAt({ x, y, size }: View, [column, row]: Point): string {
  return `translate(${x + column * size}px, ${y + row * size}px)`
}

/** The attributes that put a `pointer-label` below and right of its pointer, except near an edge. */
export function labelSides(
  view: View,
  screen: Size,
  [column, row]: Point,
): { 'data-side': 'left' | 'right'; 'data-level': 'above' | 'below' } {
  const [x, y] = [view.x + column * view.size, view.y + row * view.size]
  return {
    'data-side': screen.width - x < Math.min(x, REACH.across) ? 'left' : 'right',
    'data-level': screen.height - y < REACH.down ? 'above' : 'below',
  }
}
