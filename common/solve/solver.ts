import { type Area, areaOverlap, sameSize, wholeArea } from '../maze/geometry.ts'
import { copyMaze, type Maze } from '../maze/maze.ts'
import { NOWHERE } from '../maze/moves.ts'
import { distancesToGoal } from './distances.ts'
import { repairDistances } from './repair.ts'
import type { Route } from './route.ts'
import { Trail } from './trail.ts'

/**
 * Forgetting a distance costs several times what finding one does, and one wall in a perfect maze
 * can cut off most of it. A repair gives up at this share of the cells, having lost little time.
 */
const REPAIRED_SHARE = 1 / 128
const ALWAYS_REPAIRED = 32

interface Solved {
  /** With cells of its own, to tell what an edit changed. */
  maze: Maze
  readonly distances: Int32Array
  readonly trail: Trail
}

/** Finds the same route as `findRoute` for a maze that keeps changing, by repairing its last answer. */
export class Solver {
  private solved: Solved | null = null

  /**
   * `areas` must hold every cell whose byte has changed since the last call. The answer is the same
   * object as the last if it is the same route.
   */
  solve(maze: Maze, areas: readonly Area[] = [wholeArea(maze)]): Route | null {
    if (this.solved && sameSize(this.solved.maze, maze)) update(this.solved, maze, areas)
    else this.solved = solveAfresh(maze)
    return this.solved.trail.route
  }
}

function solveAfresh(maze: Maze): Solved {
  const trail = new Trail(maze.cells.length)
  const distances = distancesToGoal(maze)
  trail.walk(maze, distances)
  return { maze: copyMaze(maze), distances, trail }
}

function update(solved: Solved, maze: Maze, areas: readonly Area[]): void {
  const { maze: before, distances, trail } = solved
  const limit = ALWAYS_REPAIRED + Math.floor(maze.cells.length * REPAIRED_SHARE)
  const changed = copyChanges(maze, before.cells, areas, limit)?.concat(movedMarkers(before, maze))
  solved.maze = { ...maze, cells: before.cells }

  const disturbed = changed && repairDistances(maze, distances, changed, limit)
  if (!disturbed) distancesToGoal(maze, NOWHERE, distances)
  if (disturbed && disturbed.length < limit) trail.mend(maze, distances, disturbed)
  else trail.walk(maze, distances)
}

/** Brings `copy` up to date. Returns the cells that differed, or null if more than `limit` did. */
function copyChanges(
  maze: Maze,
  copy: Uint8Array,
  areas: readonly Area[],
  limit: number,
): number[] | null {
  const { cells } = maze
  const changed: number[] = []
  for (const area of areas) {
    const inside = areaOverlap(area, wholeArea(maze))
    if (!inside) continue
    for (let y = inside.y; y < inside.y + inside.height; y++) {
      const first = y * maze.width + inside.x
      for (let index = first; index < first + inside.width; index++) {
        if (copy[index] === cells[index]) continue
        copy[index] = cells[index]
        if (changed.push(index) <= limit) continue
        copy.set(cells)
        return null
      }
    }
  }
  return changed
}

/** The start is left out: no distance depends on it. */
function movedMarkers(before: Maze, after: Maze): number[] {
  const pairs = [before.teleporter, after.teleporter]
  const isPairKept = pairs[0]?.from === pairs[1]?.from && pairs[0]?.to === pairs[1]?.to
  const teleporters = isPairKept ? [] : pairs.flatMap((pair) => pair?.from ?? [])
  if (before.goals === after.goals) return teleporters
  return teleporters.concat(without(before.goals, after.goals), without(after.goals, before.goals))
}

function without(cells: readonly number[], others: readonly number[]): number[] {
  const left = new Set(others)
  return cells.filter((cell) => !left.has(cell))
}
