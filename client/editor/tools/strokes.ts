import type { Paint } from '../../../common/document/change.ts'
import { inked, terrainInk } from '../../../common/document/ink.ts'
import { type Dab, paintDabs } from '../../../common/document/paint.ts'
import { type Edge, nearestEdge } from '../../../common/draw/edges.ts'
import { lineCells } from '../../../common/draw/shapes.ts'
import { SOLID } from '../../../common/maze/cell.ts'
import { indexOf, isInside, type Point } from '../../../common/maze/geometry.ts'
import { holdsPair, type Maze } from '../../../common/maze/maze.ts'
import type { Contact, Drag, Material, ToolContext } from './tool.ts'

// What the drawing tools share.

export function terrainOf(material: Material): number {
  return typeof material === 'number' ? material : SOLID
}

export function terrainDabs(maze: Maze, cells: readonly Point[], terrain: number): Dab[] {
  return cells
    .filter((cell) => isInside(maze, cell) && !holdsPair(maze, indexOf(maze, cell)))
    .map((cell) => [...cell, terrainInk(terrain)])
}

/**
 * Null if no dab changes anything, so as not to use up an undo step. Otherwise every dab is kept,
 * even on a cell that has that ink already: whoever drew it first may yet undo.
 */
export function paintIfNew(maze: Maze, dabs: readonly Dab[]): Paint | null {
  const isNew = ([x, y, ink]: Dab): boolean => {
    const cell = maze.cells[indexOf(maze, [x, y])]
    return inked(cell, ink) !== cell
  }
  return dabs.some(isNew) ? paintDabs(dabs) : null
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

/** A drag that paints what `dabsAlong` gives for each stretch of it, once each. */
export function freehand(
  { shared, draw }: ToolContext,
  first: Contact,
  dabsAlong: (maze: Maze, from: Point, to: Point) => Dab[],
): Drag {
  const crossed = new Set<string>()
  let waiting: Dab[] = []
  let hasDrawn = false
  let last = first.at
  return {
    move({ at }: Contact): void {
      const maze = shared.maze.peek()
      for (const dab of dabsAlong(maze, last, at)) {
        if (!crossed.has(dab.join())) waiting.push(dab)
        crossed.add(dab.join())
      }
      last = at
      const paint = hasDrawn ? paintDabs(waiting) : paintIfNew(maze, waiting)
      if (!paint) return
      draw(paint)
      hasDrawn = true
      waiting = []
    },
  }
}
