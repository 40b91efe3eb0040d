import type { PathCheck as Check } from '../check/check.ts'
import { pointOf, type Size } from '../maze/geometry.ts'
import type { Route } from '../solve/route.ts'
import { Position } from './position.ts'

export interface Path {
  /** From the start to a goal. A jump lists the teleporter and then its landing. */
  readonly positions: readonly Position[]
  /** The same cells, as `y * width + x`. */
  readonly indices: readonly number[]
  /** Moves made. The jump is not one. */
  readonly steps: number
  readonly cost: number
}

export interface PathCheck {
  readonly verdict: 'shortest' | 'longer' | 'stops-short' | 'illegal'
  readonly message: string
  readonly notes: readonly string[]
  /** The number of the first illegal step. The start has 0. */
  readonly step: number | null
  /** How the path departs from Mazeroom's way of writing one, such as `swapped`. */
  readonly conventions: readonly string[]
  /** The part of the path that is legal. */
  readonly legal: Path
}

export function pathAlong(size: Size, { cells, steps, cost }: Omit<Route, 'jumpAt'>): Path {
  const indices = Array.from(cells)
  const positions = indices.map((index) => new Position(...pointOf(size, index)))
  return { positions, indices, steps, cost }
}

export function describeCheck(size: Size, check: Check): PathCheck {
  const { verdict, sentence, notes, conventions, cells, legalCells } = check
  return {
    verdict: verdict.kind,
    message: sentence,
    notes,
    step: verdict.kind === 'illegal' ? verdict.step : null,
    conventions,
    legal: pathAlong(size, { ...check, cells: cells.subarray(0, legalCells) }),
  }
}
