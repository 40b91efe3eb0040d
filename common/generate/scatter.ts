import { FLOOR, OUTSIDE, SOLID, WALL_BELOW, WALL_BELOW_LEFT, WALL_RIGHT } from '../maze/cell.ts'
import type { GridName } from '../maze/grid/list.ts'
import { type Maze, type MazeKind, trimBorderWalls } from '../maze/maze.ts'
import type { Settings } from './perfect.ts'

/** Each lies a little under the share of cells, or of edges, at which its grid falls apart. */
const SHARES: Readonly<Record<GridName, Record<MazeKind, number>>> = {
  square: { block: 0.32, thin: 0.42 },
  hexagon: { block: 0.4, thin: 0.56 },
  triangle: { block: 0.23, thin: 0.29 },
  round: { block: 0.32, thin: 0.43 },
}

/** Strews blocks or thin walls, each by its own chance. Full loops halve their number. */
export function scatter(blank: Maze, { random, loops }: Settings): Maze {
  const share = SHARES[blank.grid][blank.kind] * (1 - loops / 2)
  const maybe = (wall: number): number => (random.chance(share) ? wall : 0)
  const strew = (): number => {
    if (blank.kind === 'block') return random.chance(share) ? SOLID : FLOOR
    const walls = maybe(WALL_RIGHT) | maybe(WALL_BELOW)
    return FLOOR | walls | (blank.grid === 'hexagon' ? maybe(WALL_BELOW_LEFT) : 0)
  }
  const maze = { ...blank, cells: blank.cells.map((cell) => (cell & OUTSIDE ? OUTSIDE : strew())) }
  trimBorderWalls(maze)
  return maze
}
