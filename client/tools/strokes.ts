import { type Ink, inked, terrainInk } from '../../common/document/ink.ts'
import { type Dab, paintDabs } from '../../common/document/paint.ts'
import { type Edge, edgeDabs, edgeStands, nearestEdge } from '../../common/draw/edges.ts'
import { lineCells } from '../../common/draw/shapes.ts'
import { SOLID } from '../../common/maze/cell.ts'
import { indexOf, isInside, type Point } from '../../common/maze/geometry.ts'
import { holdsPair, type Maze } from '../../common/maze/maze.ts'
import type { Contact, Drag, Material, ToolContext } from './tool.ts'

// What the freehand tools share. Dabs that would change nothing are left out, so that they neither
// use up an undo step nor overwrite what somebody else draws at the same moment.

export function terrainOf(material: Material): number {
  return typeof material === 'number' ? material : SOLID
}

function changes(maze: Maze, index: number, ink: Ink): boolean {
  return !holdsPair(maze, index) && inked(maze.cells[index], ink) !== maze.cells[index]
}

export function terrainDabs(maze: Maze, cells: readonly Point[], terrain: number): Dab[] {
  const ink = terrainInk(terrain)
  return cells
    .filter((cell) => isInside(maze, cell) && changes(maze, indexOf(maze, cell), ink))
    .map((cell) => [...cell, ink])
}

export function wallDabs(maze: Maze, edges: readonly Edge[], standing: boolean): Dab[] {
  return edgeDabs(
    edges.filter((edge) => edgeStands(maze, edge) !== standing),
    standing,
  )
}

/** Every cell between two positions, however far apart a fast drag has left them. */
export function cellsBetween([ax, ay]: Point, [bx, by]: Point): Point[] {
  return lineCells([Math.floor(ax), Math.floor(ay)], [Math.floor(bx), Math.floor(by)])
}

const RUB_STEP = 0.1
const RUB_REACH = 0.25

/** The edges that a stroke runs along or crosses. Near a corner it could mean any, so it means none. */
export function edgesRubbed(maze: Maze, [ax, ay]: Point, [bx, by]: Point): Edge[] {
  const steps = Math.max(1, Math.ceil(Math.hypot(bx - ax, by - ay) / RUB_STEP))
  const isOnLine = (value: number, cells: number): boolean =>
    Math.abs(value - Math.round(value)) < RUB_REACH && value > 0.5 && value < cells - 0.5
  const edges: Edge[] = []
  for (let step = 0; step <= steps; step++) {
    const at: Point = [ax + ((bx - ax) * step) / steps, ay + ((by - ay) * step) / steps]
    const isOnOneLine = isOnLine(at[0], maze.width) !== isOnLine(at[1], maze.height)
    if (isInside(maze, at) && isOnOneLine) edges.push(nearestEdge(maze, at))
  }
  return edges
}

/** A drag that paints what `dabsAlong` gives for each stretch of it. */
export function freehand(
  { shared }: ToolContext,
  first: Contact,
  dabsAlong: (maze: Maze, from: Point, to: Point) => Dab[],
): Drag {
  let last = first.at
  return {
    move({ at }: Contact): void {
      shared.draw(paintDabs(dabsAlong(shared.maze.peek(), last, at)))
      last = at
    },
  }
}
