import { addCosts, diagonalCost } from '../maze/cost.ts'
import { gridOf } from '../maze/grid/list.ts'
import { blankMaze, type Maze } from '../maze/maze.ts'
import { activeTeleporter } from '../maze/moves.ts'
import { distancesToGoal } from '../solve/costs.ts'
import { type HeuristicName, heuristicIn } from './names.ts'

export type Estimate = (cell: number) => number
type Distance = (a: number, b: number) => number

/** Up to here, trying each goal is cheaper than a table for the whole maze. */
export const FEW_GOALS = 4

type Formula = (dx: number, dy: number) => number

const FORMULAS = {
  manhattan: (dx, dy) => dx + dy,
  octile: (dx, dy) => addCosts(Math.abs(dx - dy), diagonalCost(Math.min(dx, dy))),
  euclidean: (dx, dy) => Math.sqrt(dx * dx + dy * dy),
  chebyshev: Math.max,
} satisfies Partial<Record<HeuristicName, Formula>>

/** The cost between two cells if there were no walls and no costs. */
export function openDistance(maze: Maze): Distance {
  const grid = gridOf(maze)
  return maze.moves === 8 ? byFormula(maze, FORMULAS.octile) : (a, b) => grid.leastSteps(a, b)
}

/**
 * The distance to a goal: straight there, or by way of the teleporter. The usual one is exact in an
 * easier maze, so it never overestimates and A* expands no cell twice.
 */
export function estimateFor(maze: Maze, wanted?: HeuristicName): Estimate {
  const name = heuristicIn(maze, wanted)
  if (name === 'doubled') {
    const usual = estimateFor(maze)
    return (cell) => 2 * usual(cell)
  }
  const distance = name === 'usual' ? openDistance(maze) : byFormula(maze, FORMULAS[name])
  const hasTable = name === 'usual' && maze.goals.length > FEW_GOALS
  const direct = hasTable ? nearestByTable(maze) : nearestByTrying(maze, distance)
  const teleporter = activeTeleporter(maze)
  if (!teleporter) return direct
  const afterJump = direct(teleporter.to)
  return (cell) => Math.min(direct(cell), addCosts(distance(cell, teleporter.from), afterJump))
}

function byFormula({ width }: Maze, formula: Formula): Distance {
  return (a, b) =>
    formula(Math.abs((a % width) - (b % width)), Math.abs(((a / width) | 0) - ((b / width) | 0)))
}

function nearestByTrying({ goals }: Maze, distance: Distance): Estimate {
  return (cell) => {
    let least = Infinity
    for (const goal of goals) least = Math.min(least, distance(cell, goal))
    return least
  }
}

function nearestByTable({ kind, width, height, grid, moves, goals }: Maze): Estimate {
  const table = distancesToGoal({ ...blankMaze(kind, width, height, grid), moves, goals })
  return (cell) => table[cell]
}
