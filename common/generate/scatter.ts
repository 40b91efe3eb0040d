import { FLOOR, SOLID, WALL_BELOW, WALL_RIGHT } from '../maze/cell.ts'
import { type Maze, trimBorderWalls } from '../maze/maze.ts'
import type { Random } from './random.ts'

// Both lie a little under the share at which a grid falls apart: 0.41 of cells, or half of edges.
const SHARE = { block: 0.32, thin: 0.42 }

/** Strews blocks or thin walls, each by its own chance. Full loops halve their number. */
export function scatter(blank: Maze, random: Random, loops: number): Maze {
  const share = SHARE[blank.kind] * (1 - loops / 2)
  const maybe = (wall: number): number => (random.chance(share) ? wall : 0)
  const cells =
    blank.kind === 'block'
      ? blank.cells.map(() => (random.chance(share) ? SOLID : FLOOR))
      : blank.cells.map(() => FLOOR | maybe(WALL_RIGHT) | maybe(WALL_BELOW))
  const maze = { ...blank, cells }
  trimBorderWalls(maze)
  return maze
}
