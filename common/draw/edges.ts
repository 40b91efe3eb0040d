import { type ThinWall, wallInk } from '../document/ink.ts'
import type { Dab } from '../document/paint.ts'
import { WALL_BELOW, WALL_RIGHT } from '../maze/cell.ts'
import {
  type Area,
  clampInside,
  indexOf,
  isInside,
  type Point,
  type Size,
} from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { lineCells } from './shapes.ts'

// Positions are measured in cells: cell (x, y) reaches from corner (x, y) to corner (x + 1, y + 1).
// Only inner edges are ever returned, since the border is always closed.

/** The place of a thin wall: the right or the lower side of a cell. */
export interface Edge {
  readonly cell: Point
  readonly wall: ThinWall
}

export function nearestEdge({ width, height }: Size, [fx, fy]: Point): Edge {
  const [x, y] = clampInside({ width, height }, [Math.floor(fx), Math.floor(fy)])
  const [left, above] = clampInside({ width: width - 1, height: height - 1 }, [
    Math.round(fx) - 1,
    Math.round(fy) - 1,
  ])
  const [insideX, insideY] = clampInside({ width: width + 1, height: height + 1 }, [fx, fy])
  return Math.abs(insideX - left - 1) <= Math.abs(insideY - above - 1)
    ? { cell: [left, y], wall: WALL_RIGHT }
    : { cell: [x, above], wall: WALL_BELOW }
}

export function nearestCorner({ width, height }: Size, [fx, fy]: Point): Point {
  return clampInside({ width: width + 1, height: height + 1 }, [Math.round(fx), Math.round(fy)])
}

export function edgeStands(maze: Maze, edge: Edge): boolean {
  return isInner(maze, edge) && (maze.cells[indexOf(maze, edge.cell)] & edge.wall) !== 0
}

/** The connected run of edges from one corner to another. */
export function edgesAlong(size: Size, a: Point, b: Point): Edge[] {
  const line = lineCells(a, b)
  return line
    .slice(1)
    .map((end, i): Edge => {
      const [x, y] = [Math.min(end[0], line[i][0]), Math.min(end[1], line[i][1])]
      return end[1] === line[i][1]
        ? { cell: [x, y - 1], wall: WALL_BELOW }
        : { cell: [x - 1, y], wall: WALL_RIGHT }
    })
    .filter((edge) => isInner(size, edge))
}

export function edgesAround(size: Size, { x, y, width, height }: Area): Edge[] {
  const corners: Point[] = [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ]
  return corners.flatMap((corner, i) => edgesAlong(size, corner, corners[(i + 1) % 4]))
}

export function edgeDabs(edges: readonly Edge[], standing: boolean): Dab[] {
  return edges.map(({ cell, wall }) => [...cell, wallInk(wall, standing)])
}

function isInner(size: Size, { cell: [x, y], wall }: Edge): boolean {
  return isInside(size, [x, y]) && isInside(size, wall === WALL_RIGHT ? [x + 1, y] : [x, y + 1])
}
