import type { Paint } from '../../../common/document/change.ts'
import {
  INSIDE_INK,
  type Ink,
  inked,
  OUTSIDE_INK,
  terrainInk,
} from '../../../common/document/ink.ts'
import { type Dab, paintDabs } from '../../../common/document/paint.ts'
import { lineCells } from '../../../common/draw/shapes.ts'
import { FLOOR, SOLID } from '../../../common/maze/cell.ts'
import { indexOf, type Point, pointOf, pointsAlong } from '../../../common/maze/geometry.ts'
import { NOWHERE } from '../../../common/maze/grid/grid.ts'
import { gridOf } from '../../../common/maze/grid/list.ts'
import { markerAt } from '../../../common/maze/markers.ts'
import { holdsPair, type Maze } from '../../../common/maze/maze.ts'
import type { Contact, Drag, Material, ToolContext } from './tool.ts'

// What the drawing tools share.

export function inkOf(material: Material): Ink {
  if (material === 'outside') return OUTSIDE_INK
  return terrainInk(typeof material === 'number' ? material : SOLID)
}

/** The material's ink or, on a cell that is made of it, the ink that takes it away. */
export function flippedInk(maze: Maze, material: Material, cell: Point): Ink {
  const [ink, byte] = [inkOf(material), maze.cells[indexOf(maze, cell)]]
  if (inked(byte, ink) !== byte) return ink
  return material === 'outside' ? INSIDE_INK : terrainInk(FLOOR)
}

/** For those of the cells that the ink can be put on. */
export function groundDabs(maze: Maze, cells: readonly Point[], ink: Ink): Dab[] {
  const isHeld = (index: number): boolean =>
    ink === OUTSIDE_INK ? markerAt(maze, index) !== null : holdsPair(maze, index)
  return cells
    .filter((cell) => gridOf(maze).has(cell) && !isHeld(indexOf(maze, cell)))
    .map((cell) => [...cell, ink])
}

export function floorDabs(maze: Maze, cells: readonly Point[]): Dab[] {
  return groundDabs(maze, cells, terrainInk(FLOOR))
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
export function cellsBetween(maze: Maze, from: Point, to: Point): Point[] {
  const floor = ([x, y]: Point): Point => [Math.floor(x), Math.floor(y)]
  if (maze.grid === 'square') return lineCells(floor(from), floor(to))
  const cells = new Set(pointsAlong(from, to, 0.05).map((at) => gridOf(maze).cellAt(...at)))
  return [...cells].filter((index) => index !== NOWHERE).map((index) => pointOf(maze, index))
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
