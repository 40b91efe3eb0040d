// Thin walls along lines and round rectangles, which only a square maze has. Cell (x, y) reaches from
// corner (x, y) to corner (x + 1, y + 1).

import { WALL_BELOW, WALL_RIGHT } from '../maze/cell.ts'
import { type Area, clampInside, isInBounds, type Point, type Size } from '../maze/geometry.ts'
import type { Edge } from './edges.ts'
import { lineCells } from './shapes.ts'

export function nearestCorner({ width, height }: Size, [fx, fy]: Point): Point {
  return clampInside({ width: width + 1, height: height + 1 }, [Math.round(fx), Math.round(fy)])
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

function isInner(size: Size, { cell: [x, y], wall }: Edge): boolean {
  return isInBounds(size, [x, y]) && isInBounds(size, wall === WALL_RIGHT ? [x + 1, y] : [x, y + 1])
}
