import { FLOOR } from '../maze/cell.ts'
import { MazeError } from '../maze/error.ts'
import { isCutOut, isSolid, type Maze, type Teleporter } from '../maze/maze.ts'
import { distancesFromStart } from '../solve/costs.ts'
import { UNREACHED } from '../solve/distances.ts'
import { findRoute } from '../solve/route.ts'
import { Random } from './random.ts'

type TeleporterPlace = 'shortcut' | 'anywhere'

/** Pairs that block the only route are drawn again, so many times. */
const MOST_TRIES = 20

/**
 * Adds a pair to a generated maze, never on its ends, and leaves it a route. A `shortcut` makes
 * that route shorter. The same arguments give the same pair in every version.
 */
export function withTeleporter(maze: Maze, seed: number, place: TeleporterPlace): Maze {
  const random = new Random(seed)
  // The route of a 2×2 maze has no two cells to join, so its walls go.
  if (maze.cells.length === 4 && maze.grid === 'square' && !isCutOut(maze)) {
    const from = 1 + random.below(2)
    return { ...maze, cells: maze.cells.map(() => FLOOR), teleporter: { from, to: 3 - from } }
  }
  const pick = (fits: (cell: number) => boolean): number => {
    const cells: number[] = []
    for (let cell = 0; cell < maze.cells.length; cell++)
      if (!isSolid(maze, cell) && cell !== maze.start && cell !== maze.goals[0] && fits(cell))
        cells.push(cell)
    if (cells.length === 0) throw tooSmall()
    return cells[random.below(cells.length)]
  }
  for (let tried = 0; place === 'anywhere' && tried < MOST_TRIES; tried++) {
    const from = pick(() => true)
    const placed = { ...maze, teleporter: { from, to: pick((cell) => cell !== from) } }
    if (findRoute(placed)) return placed
  }
  const teleporter = shortcutIn({ ...maze, moves: 4 }, pick)
  if (teleporter.from === teleporter.to) throw tooSmall()
  return { ...maze, teleporter }
}

function tooSmall(): MazeError {
  return new MazeError('The route of this maze is too short for a teleporter. Make it larger.')
}

function shortcutIn(maze: Maze, pick: (fits: (cell: number) => boolean) => number): Teleporter {
  const [goal] = maze.goals
  const [toCell, toGoal] = [maze.start, goal].map((start) => distancesFromStart({ ...maze, start }))
  const isWithin = (distance: number, most: number): boolean =>
    distance !== UNREACHED && distance <= most
  // With T this near the start and L this near the goal, the jump saves a third of the route or more.
  const third = Math.max(1, Math.floor((toCell[goal] - 1) / 3))
  return {
    from: pick((cell) => isWithin(toCell[cell], third)),
    to: pick((cell) => isWithin(toGoal[cell], third)),
  }
}
