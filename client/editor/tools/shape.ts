import type { Change } from '../../../common/document/change.ts'
import { wallInk } from '../../../common/document/ink.ts'
import { paintArea } from '../../../common/document/paint.ts'
import { type Edge, edgeDabs } from '../../../common/draw/edges.ts'
import { lineCells, outlineCells } from '../../../common/draw/shapes.ts'
import { edgesAlong, edgesAround, nearestCorner } from '../../../common/draw/straight-walls.ts'
import { WALL_BELOW, WALL_RIGHT } from '../../../common/maze/cell.ts'
import { type Area, areaBetween, type Point, type Size } from '../../../common/maze/geometry.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import type { Shape, Sketch } from '../../../common/protocol/presence.ts'
import { groundDabs, inkOf, paintIfNew } from './strokes.ts'
import type { Contact, Drag, Material, Tool, ToolContext } from './tool.ts'

/** Everyone sees the shape as a sketch while it is dragged out. It is drawn on release. */
export function shapeTool(shape: Shape): Tool {
  return {
    edits: true,
    usesMaterial: true,
    needsSquares: true,
    cursor: 'crosshair',
    press({ shared, draw, material, sketch }: ToolContext, first: Contact): Drag {
      const thin = material.peek() === 'thin'
      const snap = ({ at, cell }: Contact): Point =>
        thin ? nearestCorner(shared.maze.peek(), at) : cell
      const sketchTo = (contact: Contact): Sketch => ({
        shape,
        thin,
        from: snap(first),
        to: snap(contact),
      })
      sketch.value = sketchTo(first)
      return {
        move(contact: Contact): void {
          sketch.value = sketchTo(contact)
        },
        end(contact: Contact): void {
          sketch.value = null
          const changes = changesFor(shared.maze.peek(), sketchTo(contact), material.peek())
          for (const change of changes) draw(change)
        },
        cancel(): void {
          sketch.value = null
        },
      }
    },
  }
}

/** The cells that a sketch encloses. A thin one runs between corners, so it may enclose none. */
export function sketchArea({ thin, from, to }: Sketch): Area {
  const area = areaBetween(from, to)
  return thin ? { ...area, width: area.width - 1, height: area.height - 1 } : area
}

/** The cells of a line or an outline. */
export function sketchCells(sketch: Sketch): Point[] {
  return sketch.shape === 'line'
    ? lineCells(sketch.from, sketch.to)
    : outlineCells(sketchArea(sketch))
}

export function sketchEdges(size: Size, sketch: Sketch): Edge[] {
  if (sketch.shape === 'line') return edgesAlong(size, sketch.from, sketch.to)
  return edgesAround(size, sketchArea(sketch))
}

function changesFor(maze: Maze, sketch: Sketch, material: Material): (Change | null)[] {
  const area = sketchArea(sketch)
  const isFilled = sketch.shape === 'box' && area.width > 0 && area.height > 0
  if (sketch.thin) {
    const allWalls = wallInk(WALL_RIGHT, true) | wallInk(WALL_BELOW, true)
    const outline = paintIfNew(maze, edgeDabs(sketchEdges(maze, sketch), true))
    return [outline, isFilled ? paintArea(area, allWalls) : null]
  }
  if (isFilled) return [paintArea(area, inkOf(material))]
  return [paintIfNew(maze, groundDabs(maze, sketchCells(sketch), inkOf(material)))]
}
