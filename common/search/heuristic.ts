import { MAX_SIDE, type Maze } from '../maze/maze.ts'
import { activeTeleporter } from '../maze/moves.ts'

export type Estimate = (cell: number) => number

/** Above every estimate. */
export const ESTIMATE_LIMIT = 2 * MAX_SIDE
/** Up to here, trying each goal is cheaper than a table for the whole maze. */
const FEW_GOALS = 4

/**
 * The steps to a goal if there were no walls: straight there, or by way of the teleporter. That is
 * an exact distance in an easier maze, so it never overestimates and A* expands no cell twice.
 */
export function estimateFor(maze: Maze): Estimate {
  const direct = maze.goals.length <= FEW_GOALS ? nearestByTrying(maze) : nearestByTable(maze)
  const teleporter = activeTeleporter(maze)
  if (!teleporter) return direct
  const afterJump = direct(teleporter.to)
  return (cell) => Math.min(direct(cell), manhattan(maze, cell, teleporter.from) + afterJump)
}

function manhattan({ width }: Maze, a: number, b: number): number {
  return Math.abs((a % width) - (b % width)) + Math.abs(((a / width) | 0) - ((b / width) | 0))
}

function nearestByTrying(maze: Maze): Estimate {
  return (cell) => {
    let least = ESTIMATE_LIMIT
    for (const goal of maze.goals) least = Math.min(least, manhattan(maze, cell, goal))
    return least
  }
}

/** A distance transform: a sweep each way, whatever the number of goals. */
function nearestByTable({ width, cells, goals }: Maze): Estimate {
  const table = new Uint16Array(cells.length).fill(ESTIMATE_LIMIT)
  for (const goal of goals) table[goal] = 0
  const relax = (cell: number, neighbour: number): void => {
    if (table[neighbour] + 1 < table[cell]) table[cell] = table[neighbour] + 1
  }
  for (let cell = 0; cell < table.length; cell++) {
    if (cell % width > 0) relax(cell, cell - 1)
    if (cell >= width) relax(cell, cell - width)
  }
  for (let cell = table.length - 1; cell >= 0; cell--) {
    if ((cell + 1) % width > 0) relax(cell, cell + 1)
    if (cell + width < table.length) relax(cell, cell + width)
  }
  return (cell) => table[cell]
}
