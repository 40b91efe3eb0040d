import type { Size } from '../../../common/maze/geometry.ts'
import type { View } from '../../editor/viewport.ts'

/** In CSS pixels: the hint on one line with a margin, on one line with none, and beside the maze. */
const ROOMY = 48
const SLIM = 22
const WIDE = 124

/**
 * The strip at a side of the screen that the hint stands in, next to the maze. Only a maze that
 * leaves no room has it over its cells.
 */
export function roomForHint(
  maze: Size,
  { x, y, size }: View,
  screen: Size,
): { side: 'bottom' | 'top' | 'right' | 'left'; depth: number; isOverCells: boolean } {
  const free = {
    bottom: screen.height - y - maze.height * size,
    top: y,
    right: screen.width - x - maze.width * size,
    left: x,
  }
  const needs = [
    ['bottom', ROOMY],
    ['top', ROOMY],
    ['right', WIDE],
    ['left', WIDE],
    ['bottom', SLIM],
  ] as const
  const [side] = needs.find(([side, least]) => free[side] >= least) ?? ['bottom']
  return { side, depth: Math.max(SLIM, free[side]), isOverCells: free[side] < SLIM }
}
