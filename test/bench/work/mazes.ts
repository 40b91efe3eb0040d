// Seeded block mazes, from the top left to the bottom right. The peers know no thin walls.

import { generateMaze } from '../../../common/generate/generate.ts'
import { Random } from '../../../common/generate/random.ts'
import { FLOOR, SOLID } from '../../../common/maze/cell.ts'
import { blankMaze } from '../../../common/maze/maze.ts'
import { findRoute } from '../../../common/solve/route.ts'

export const MAZES = { perfect, scatter, open }

/** Maps with open ground between their walls, as games have. */
export const GAME_MAPS = { caves, rooms }

/** Caves that are enlarged four times, so that they have broad halls and smooth stretches of wall. */
function caves(side) {
  const size = { width: side / 4, height: side / 4 }
  const { cells } = generateMaze({
    algorithm: 'caves',
    kind: 'block',
    ...size,
    seed: 1,
    loops: 0.5,
  })
  const blank = open(side)
  const small = (index) => Math.floor(index / side / 4) * size.width + ((index % side) >> 2)
  return { ...blank, cells: blank.cells.map((_, index) => cells[small(index)]) }
}

/** Rooms of 32 cells a side. Each wall between two has one door. */
function rooms(side) {
  const [maze, random, room] = [open(side), new Random(1), 32]
  for (let line = room - 1; line < side - 1; line += room) {
    for (let from = 0; from < side; from += room) {
      const [across, down] = [0, 1].map(() => random.below(room - 1))
      for (let at = 0; at < room; at++) {
        if (at !== across) maze.cells[line * side + from + at] = SOLID
        if (at !== down) maze.cells[(from + at) * side + line] = SOLID
      }
    }
  }
  return maze
}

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
export function scatter(side, firstSeed = 1) {
  const blank = open(side)
  for (let seed = firstSeed; ; seed++) {
    const random = new Random(seed)
    const maze = { ...blank, cells: blank.cells.map(() => (random.chance(0.2) ? SOLID : FLOOR)) }
    if (findRoute(maze)) return maze
  }
}

function open(side) {
  return blankMaze('block', side, side)
}
