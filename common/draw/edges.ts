import { wallInk } from '../document/ink.ts'
import type { Dab } from '../document/paint.ts'
import type { ThinWall } from '../maze/cell.ts'
import { distance, indexOf, type Point, pointOf, pointsAlong } from '../maze/geometry.ts'
import { NOWHERE } from '../maze/grid/grid.ts'
import { gridOf } from '../maze/grid/list.ts'
import { sidesOf } from '../maze/grid/plane.ts'
import { isOutside, type Maze } from '../maze/maze.ts'
import { isRim } from '../maze/rim.ts'

// Places are points of the grid's plane. Only inner edges are ever returned: the rim is always closed.

/** The place of a thin wall: the cell that owns it, and its bit there. */
export interface Edge {
  readonly cell: Point
  readonly wall: ThinWall
}

export function edgeOn(maze: Maze, index: number, side: number): Edge | null {
  if (isOutside(maze, index) || isRim(maze, index, side)) return null
  const grid = gridOf(maze)
  const next = grid.neighbour(index, side)
  return { cell: pointOf(maze, grid.ownerOf(index, next)), wall: grid.wallBetween(index, next) }
}

/** Empty if the grid has no such edge. */
export function lineOfEdge(maze: Maze, { cell, wall }: Edge): Point[] {
  const [grid, index] = [gridOf(maze), indexOf(maze, cell)]
  const side = sidesOf(grid, index).find((one) => {
    const next = grid.neighbour(index, one)
    return (
      next !== NOWHERE &&
      grid.ownerOf(index, next) === index &&
      grid.wallBetween(index, next) === wall
    )
  })
  return side === undefined ? [] : grid.sideLine(index, side)
}

export function edgeStands(maze: Maze, { cell, wall }: Edge): boolean {
  return (maze.cells[indexOf(maze, cell)] & wall) !== 0
}

export function edgeDabs(edges: readonly Edge[], standing: boolean): Dab[] {
  return edges.map(({ cell, wall }) => [...cell, wallInk(wall, standing)])
}

/** How near to a side a point must be to mean that side, in lengths of the side up to one unit. */
const REACH = 0.25

interface NearSide {
  readonly edge: Edge | null
  readonly away: number
  readonly isInReach: boolean
}

/** The sides of the cell at a point, the nearest first. */
function sidesAround(maze: Maze, at: Point): NearSide[] {
  const grid = gridOf(maze)
  const index = grid.cellAt(...at)
  if (index === NOWHERE) return []
  const sides = sidesOf(grid, index).map((side) => {
    const line = grid.sideLine(index, side)
    const away = Math.min(...line.slice(1).map((end, piece) => distanceTo(line[piece], end, at)))
    const reach = REACH * Math.min(1, distance(line[0], line[line.length - 1]))
    return { edge: edgeOn(maze, index, side), away, isInReach: away < reach }
  })
  return sides.sort((a, b) => a.away - b.away)
}

/** Null off the maze, and for a point that is plainly aimed at the rim. */
export function nearestEdge(maze: Maze, at: Point): Edge | null {
  const sides = sidesAround(maze, at)
  if (sides[0]?.isInReach) return sides[0].edge
  return sides.find(({ edge }) => edge)?.edge ?? null
}

/** The edges that a stroke runs along or crosses. Near a corner it could mean any, so it means none. */
export function edgesRubbed(maze: Maze, from: Point, to: Point): Edge[] {
  return pointsAlong(from, to, 0.15).flatMap((at) => {
    const near = sidesAround(maze, at).flatMap(({ edge, isInReach }) => (isInReach && edge) || [])
    return near.length === 1 ? near : []
  })
}

/** How far along an edge a stroke must go to reach its far end. Over a half, so that a wobble does not. */
const CORNER_PULL = 0.7
/** Two sides that end this near to each other share a corner. */
const SAME_CORNER = 0.01

/** Extends a wall that ends in `corner`, edge by edge, as a stroke draws it on. */
export function growWall(
  maze: Maze,
  corner: Point,
  from: Point,
  to: Point,
): { edges: Edge[]; corner: Point } {
  const edges: Edge[] = []
  let here = corner
  let ways = waysFrom(maze, here)
  for (const [x, y] of pointsAlong(from, to, 0.25)) {
    for (;;) {
      const pulls = ways.map(({ end }) => {
        const [dx, dy] = [end[0] - here[0], end[1] - here[1]]
        return ((x - here[0]) * dx + (y - here[1]) * dy) / (dx * dx + dy * dy)
      })
      const strongest = Math.max(...pulls)
      if (strongest <= CORNER_PULL) break
      const { end, edge } = ways[pulls.indexOf(strongest)]
      if (edge) edges.push(edge)
      here = end
      ways = waysFrom(maze, here)
    }
  }
  return { edges, corner: here }
}

/** The sides that end in a corner, each with its other end. Those on the rim have no edge. */
function waysFrom(maze: Maze, corner: Point): { end: Point; edge: Edge | null }[] {
  const grid = gridOf(maze)
  const [x, y] = corner.map((at) => at - SAME_CORNER)
  const ways: ReturnType<typeof waysFrom> = []
  grid.forEachCellIn({ x, y, width: 2 * SAME_CORNER, height: 2 * SAME_CORNER }, (index) => {
    for (const side of sidesOf(grid, index)) {
      const line = grid.sideLine(index, side)
      const ends = [line[0], line[line.length - 1]]
      const near = ends.findIndex((end) => distance(end, corner) < SAME_CORNER)
      if (near >= 0) ways.push({ end: ends[1 - near], edge: edgeOn(maze, index, side) })
    }
  })
  return ways
}

function distanceTo([ax, ay]: Point, [bx, by]: Point, [x, y]: Point): number {
  const [dx, dy] = [bx - ax, by - ay]
  const share = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)))
  return Math.hypot(x - ax - share * dx, y - ay - share * dy)
}
