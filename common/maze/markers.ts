import { FLOOR, OUTSIDE, SOLID, TERRAIN } from './cell.ts'
import { clampInside, indexOf, type Point, pointOf } from './geometry.ts'
import { gridOf } from './grid/list.ts'
import { contains, isOutside, isSolid, type Maze } from './maze.ts'

/** From the top down, where they share a cell. */
export const MARKERS = ['teleporter', 'landing', 'start', 'goal'] as const
export type Marker = (typeof MARKERS)[number]

/** The marker on a cell. Where several share it, the one drawn on top. */
export function markerAt(maze: Maze, index: number): Marker | null {
  if (index === maze.teleporter?.from) return 'teleporter'
  if (index === maze.teleporter?.to) return 'landing'
  if (index === maze.start) return 'start'
  return maze.goals.includes(index) ? 'goal' : null
}

/** The cells that hold a kind of marker. */
export function cellsOf({ start, goals, teleporter }: Maze, marker: Marker): readonly number[] {
  if (marker === 'start') return [start]
  if (marker === 'goal') return goals
  return teleporter ? [marker === 'teleporter' ? teleporter.from : teleporter.to] : []
}

/** The cell of the grid whose name is nearest to `point`. It may be outside the maze. */
export function clampToGrid(maze: Maze, point: Point): Point {
  const [x, y] = clampInside(maze, point)
  return [Math.min(x, gridOf(maze).rowLength(y) - 1), y]
}

/**
 * The floor cell nearest to `point` that is not `taken`. A maze with no such floor gives its nearest
 * wall, or else a cell outside it, and a grid with every cell taken gives its nearest cell.
 */
export function nearestFreeCell(maze: Maze, point: Point, taken: ReadonlySet<number>): number {
  const centre = clampToGrid(maze, point)
  return (
    nearest(maze, centre, (index) => !taken.has(index) && !isSolid(maze, index)) ??
    nearest(maze, centre, (index) => !taken.has(index) && !isOutside(maze, index)) ??
    nearest(maze, centre, (index) => !taken.has(index) && gridOf(maze).has(pointOf(maze, index))) ??
    indexOf(maze, centre)
  )
}

/** Makes a solid or an outside cell plain floor, and keeps its thin walls. */
export function clearCell({ cells }: Maze, index: number): void {
  if ((cells[index] & TERRAIN) === SOLID) cells[index] = (cells[index] & ~OUTSIDE) | FLOOR
}

function nearest(maze: Maze, [cx, cy]: Point, fits: (index: number) => boolean): number | null {
  for (let distance = 0; distance < maze.width + maze.height; distance++) {
    const bottom = Math.min(maze.height - 1, cy + distance)
    for (let y = Math.max(0, cy - distance); y <= bottom; y++) {
      const reach = distance - Math.abs(y - cy)
      const row = y * maze.width
      if (cx - reach >= 0 && fits(row + cx - reach)) return row + cx - reach
      if (cx + reach < maze.width && fits(row + cx + reach)) return row + cx + reach
    }
  }
  return null
}

/**
 * Gives `target` the teleporter pair of `source`, on the same coordinates where they exist and on
 * the nearest free cells where not. Walls under the pair are cleared in `target.cells`.
 */
export function carryPair(source: Maze, target: Maze): Maze {
  if (!source.teleporter) return { ...target, teleporter: null }
  const points = [pointOf(source, source.teleporter.from), pointOf(source, source.teleporter.to)]
  const kept = points.map((point) => (contains(target, point) ? indexOf(target, point) : null))
  const pair = new Set(kept.filter((index) => index !== null))
  const [from, to] = points.map((point, i) => {
    const index = kept[i] ?? freeCellBeside(target, point, pair)
    pair.add(index)
    clearCell(target, index)
    return index
  })
  return { ...target, teleporter: { from, to } }
}

/** A cell near `point` for T or L: never one of `pair`, and no start or goal if that can be helped. */
export function freeCellBeside(maze: Maze, point: Point, pair: ReadonlySet<number>): number {
  const taken = new Set([maze.start, ...maze.goals, ...pair])
  const free = nearestFreeCell(maze, point, taken)
  return taken.has(free) ? nearestFreeCell(maze, point, pair) : free
}
