// Compares the order in which a program visited cells with that of one of our searches.

import type { Maze } from '../maze/maze.ts'
import { activeTeleporter } from '../maze/moves.ts'
import type { Stepper } from './stepper.ts'

export interface Parting {
  /** The first step at which the two take different cells. */
  readonly step: number
  readonly expected: number
  readonly logged: number
}

export interface VisitComparison {
  /** The program's cells, one a step, counted as our searches count them. */
  readonly order: Int32Array
  /** How many of its visits were to a cell that it had visited before. They are not in `order`. */
  readonly repeats: number
  /** Null if they agree until one of them ends. */
  readonly parting: Parting | null
}

export function compareVisits(maze: Maze, log: Int32Array, reference: Stepper): VisitComparison {
  const pair = activeTeleporter(maze)
  // Our searches take T and L as one step, and a program that logs what it finds omits the start.
  const cells = [maze.start, ...log].map((cell) => (cell === pair?.from ? pair.to : cell))
  const order = Int32Array.from(new Set(cells))
  const repeats = log.length - new Set(log).size
  for (let step = 1; step <= order.length; step++) {
    const [expected, logged] = [reference.cellOf(step), order[step - 1]]
    if (expected === null) break
    if (expected !== logged) return { order, repeats, parting: { step, expected, logged } }
  }
  return { order, repeats, parting: null }
}
