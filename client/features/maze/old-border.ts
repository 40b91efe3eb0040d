import type { Paint } from '../../../common/document/change.ts'
import { paintDabs } from '../../../common/document/paint.ts'
import { type Edge, edgeDabs } from '../../../common/draw/edges.ts'
import { fitFrame } from '../../../common/maze/frame.ts'
import { indexOf, pointOf, type Size } from '../../../common/maze/geometry.ts'
import { NOWHERE } from '../../../common/maze/grid/grid.ts'
import { gridOf } from '../../../common/maze/grid/list.ts'
import { sidesOf } from '../../../common/maze/grid/plane.ts'
import { isOutside, type Maze } from '../../../common/maze/maze.ts'
import { rimGaps } from '../../../common/maze/rim.ts'

/**
 * The walls that stand where a thin-wall maze's border was, once it has grown to `size`. A goal
 * keeps its gap, since a walk ends there. The start's is shut, or a route could go round the outside.
 */
export function wallsOnOldBorder(maze: Maze, size: Size): Paint | null {
  if (maze.kind !== 'thin') return null
  const exits = rimGaps(maze).filter(({ index }) => index !== maze.start)
  const open = new Set(exits.map(({ index, side }) => `${index} ${side}`))
  const [old, grown] = [gridOf(maze), gridOf(fitFrame({ grid: maze.grid, ...size }))]
  const edges: Edge[] = []
  for (let y = 0; y < Math.min(maze.height, grown.height); y++) {
    const length = old.rowLength(y)
    for (let x = y + 1 < maze.height ? length - 1 : 0; x < length; x++) {
      if (!grown.has([x, y]) || isOutside(maze, indexOf(maze, [x, y]))) continue
      const index = indexOf(grown, [x, y])
      for (const side of sidesOf(grown, index)) {
        const next = grown.neighbour(index, side)
        if (next === NOWHERE || old.has(pointOf(grown, next))) continue
        if (open.has(`${indexOf(maze, [x, y])} ${side}`)) continue
        edges.push({
          cell: pointOf(grown, grown.ownerOf(index, next)),
          wall: grown.wallBetween(index, next),
        })
      }
    }
  }
  return paintDabs(edgeDabs(edges, true))
}
