// Seeded block mazes, from the top left to the bottom right. The peers know no thin walls.

import { generateMaze } from '../../../common/generate/generate.ts'
import { Random } from '../../../common/generate/random.ts'
import { FLOOR, SOLID } from '../../../common/maze/cell.ts'
import { blankMaze } from '../../../common/maze/maze.ts'
import { findRoute } from '../../../common/solve/route.ts'

export const MAZES = { perfect, scatter, open }

function perfect(side) {
  return generateMaze({
    algorithm: 'backtracker',
    kind: 'block',
    width: side,
    height: side,
    seed: 1,
  })
}

/** A fifth of the cells are walls. It is the first such maze that has a route. */
function scatter(side) {
  const blank = open(side)
  for (let seed = 1; ; seed++) {
    const random = new Random(seed)
    const maze = { ...blank, cells: blank.cells.map(() => (random.chance(0.2) ? SOLID : FLOOR)) }
    if (findRoute(maze)) return maze
  }
}

function open(side) {
  return blankMaze('block', side, side)
}
