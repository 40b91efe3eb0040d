import type { Grid } from '../maze/grid/grid.ts'
import { centreOf } from '../maze/grid/plane.ts'

/** Places are whole steps, so that the last digit of a sine cannot give two engines different mazes. */
export const STEPS_A_UNIT = 64

interface Axis {
  /** Of each cell's centre, from the first on this axis. */
  readonly offsets: readonly number[]
  readonly span: number
}

/** Where some cells lie along the longer side of their bounds, and along the shorter. */
export function axesOf(grid: Grid, cells: readonly number[]): [longer: Axis, shorter: Axis] {
  const centres = cells.map((index) => centreOf(grid, index))
  const [across, down] = [0, 1].map((axis) => {
    const places = centres.map((centre) => Math.round(centre[axis] * STEPS_A_UNIT))
    const least = places.reduce((a, b) => Math.min(a, b))
    const offsets = places.map((place) => place - least)
    return { offsets, span: offsets.reduce((a, b) => Math.max(a, b)) }
  })
  return across.span > down.span ? [across, down] : [down, across]
}
