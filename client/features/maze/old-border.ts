import type { Paint } from '../../../common/document/change.ts'
import { wallInk } from '../../../common/document/ink.ts'
import { type Dab, paintDabs } from '../../../common/document/paint.ts'
import { WALL_BELOW, WALL_RIGHT } from '../../../common/maze/cell.ts'
import { indexOf, type Size } from '../../../common/maze/geometry.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { borderGaps } from '../../../common/maze/moves.ts'

/**
 * The walls that stand where a thin-wall maze's border was, once it has grown to `size`. A goal
 * keeps its gap, since a walk ends there. The start's is shut, or a route could go round the outside.
 */
export function wallsOnOldBorder(maze: Maze, size: Size): Paint | null {
  if (maze.kind !== 'thin') return null
  const exits = borderGaps(maze).filter(({ index }) => index !== maze.start)
  const open = new Set(exits.map(({ index, side }) => `${index} ${side}`))
  const dabs: Dab[] = []
  const shut = (x: number, y: number, side: 'right' | 'down'): void => {
    if (!open.has(`${indexOf(maze, [x, y])} ${side}`))
      dabs.push([x, y, wallInk(side === 'right' ? WALL_RIGHT : WALL_BELOW, true)])
  }
  if (size.width > maze.width)
    for (let y = 0; y < Math.min(maze.height, size.height); y++) shut(maze.width - 1, y, 'right')
  if (size.height > maze.height)
    for (let x = 0; x < Math.min(maze.width, size.width); x++) shut(x, maze.height - 1, 'down')
  return paintDabs(dabs)
}
