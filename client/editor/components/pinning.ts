// Where the elements of class `pinned` stand over the maze.

import type { Point, Size } from '../../../common/maze/geometry.ts'
import { toScreen, type View } from '../viewport.ts'

/** In CSS pixels: the largest label beside a pointer, with its distance from it. */
const REACH = { across: 195, down: 44 }

export function placedAt(view: View, at: Point): string {
  const [x, y] = toScreen(view, at)
  return `translate(${x}px, ${y}px)`
}

/** The attributes that put a `pointer-label` below and right of its pointer, except near an edge. */
export function labelSides(
  view: View,
  screen: Size,
  at: Point,
): { 'data-side': 'left' | 'right'; 'data-level': 'above' | 'below' } {
  const [x, y] = toScreen(view, at)
  return {
    'data-side': screen.width - x < Math.min(x, REACH.across) ? 'left' : 'right',
    'data-level': screen.height - y < REACH.down ? 'above' : 'below',
  }
}
