import { isSolid, type Maze } from '../maze/maze.ts'
import { DistanceField, NO_WAY } from './distance-field.ts'
import { UNREACHED } from './distances.ts'
import { type Seed, spread, WAITED_ONCE } from './spread.ts'

/**
 * Turns the distances of an earlier maze into those of `maze`, in time that depends on how many differ.
 * `changed` holds each cell that has another byte, or has gained or lost a marker other than the start.
 *
 * First every distance that no move supports any more is forgotten, with those derived from it.
 * What remains is never too small, so a search can lower it from there.
 *
 * Returns `changed` and the cells whose distance may differ. If those are too many for `limit` it
 * returns null, and the distances are no longer valid.
 */
export function repairDistances(
  maze: Maze,
  distances: Int32Array,
  changed: readonly number[],
  limit: number,
): number[] | null {
  const field = new DistanceField(maze, distances)
  const goals = new Set(maze.goals)
  const implied = (cell: number): number => {
    if (isSolid(maze, cell)) return NO_WAY
    return goals.has(cell) ? 0 : field.least(cell)
  }

  const suspects: number[] = []
  for (const cell of changed) around(maze, cell, (other) => suspects.push(other))
  const forgotten: number[] = []
  for (const waiting = [...suspects]; waiting.length > 0; ) {
    const cell = waiting.pop() as number
    const distance = distances[cell]
    if (distance === UNREACHED || implied(cell) <= distance) continue
    if (forgotten.push(cell) > limit) return null
    distances[cell] = UNREACHED
    around(maze, cell, (other) => distances[other] > distance && waiting.push(other))
    if (cell === field.pair?.to) waiting.push(field.pair.from)
  }

  const seeds: Seed[] = []
  for (const cell of suspects.concat(forgotten)) {
    const distance = implied(cell)
    if (distance !== NO_WAY && distance < distances[cell] >>> 0) seeds.push({ cell, distance })
  }
  seeds.sort((a, b) => a.distance - b.distance)
  const disturbed = changed.concat(forgotten)
  // Most forgotten cells are found again, and so listed twice.
  const isWithinLimit = (): boolean => disturbed.length <= 2 * limit
  spread(maze, distances, seeds, (frontier, size) => {
    for (let i = 0; i < size; i++) if (frontier[i] < WAITED_ONCE) disturbed.push(frontier[i])
    return isWithinLimit()
  })
  return isWithinLimit() ? disturbed : null
}

/** Visits a cell and the four beside it. At the border some are other cells, which does no harm here. */
export function around({ width, cells }: Maze, cell: number, visit: (cell: number) => void): void {
  visit(cell)
  if (cell + 1 < cells.length) visit(cell + 1)
  if (cell + width < cells.length) visit(cell + width)
  if (cell >= 1) visit(cell - 1)
  if (cell >= width) visit(cell - width)
}
