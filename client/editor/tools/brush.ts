import type { Change } from '../../../common/document/change.ts'
import {
  edgeDabs,
  edgeStands,
  edgesAlong,
  nearestCorner,
  nearestEdge,
} from '../../../common/draw/edges.ts'
import { FLOOR, WALL_RIGHT } from '../../../common/maze/cell.ts'
import { indexOf, type Point, samePoint } from '../../../common/maze/geometry.ts'
import { type Marker, markerAt } from '../../../common/maze/markers.ts'
import { type Maze, terrainAt } from '../../../common/maze/maze.ts'
import { dragMarker, markerReach } from './marker.ts'
import {
  cellsBetween,
  edgesRubbed,
  freehand,
  paintIfNew,
  terrainDabs,
  terrainOf,
} from './strokes.ts'
import type { Contact, Drag, Material, Tool, ToolContext } from './tool.ts'

/** A click flips a cell or an edge. A drag paints what the first one became, or carries a marker. */
export const brush: Tool = {
  edits: true,
  usesMaterial: true,
  cursor: 'crosshair',
  preview: flip,
  press(context: ToolContext, contact: Contact): Drag | null {
    if (!contact.isInside) return null
    const maze = context.shared.maze.peek()
    const material = context.material.peek()
    const marker = markerUnder(maze, material, contact)
    if (marker) return grab(context, marker, contact)
    if (material === 'thin' && isOnBorder(maze, contact)) return null
    const drag = material === 'thin' ? edgeStroke(context, contact) : cellStroke(context, contact)
    drag.move?.(contact)
    return drag
  },
}

function markerUnder(maze: Maze, material: Material, { at, cell }: Contact): Marker | null {
  const offCentre = Math.max(Math.abs(at[0] - cell[0] - 0.5), Math.abs(at[1] - cell[1] - 0.5))
  return offCentre > markerReach(material) ? null : markerAt(maze, indexOf(maze, cell))
}

function flippedTerrain(maze: Maze, material: Material, cell: Point): number {
  const terrain = terrainOf(material)
  return terrainAt(maze, indexOf(maze, cell)) === terrain ? FLOOR : terrain
}

/** The border is always closed, so a click that is nearest to it has no edge to flip. */
function isOnBorder({ width, height }: Maze, { at: [x, y] }: Contact): boolean {
  const toLine = Math.min(Math.abs(x - Math.round(x)), Math.abs(y - Math.round(y)))
  return Math.min(x, y, width - x, height - y) <= Math.min(toLine, 0.25)
}

function flip(maze: Maze, contact: Contact, material: Material): Change | null {
  const { at, cell } = contact
  if (material !== 'thin') {
    return paintIfNew(maze, terrainDabs(maze, [cell], flippedTerrain(maze, material, cell)))
  }
  if (isOnBorder(maze, contact)) return null
  const edge = nearestEdge(maze, at)
  return paintIfNew(maze, edgeDabs([edge], !edgeStands(maze, edge)))
}

function cellStroke(context: ToolContext, first: Contact): Drag {
  const terrain = flippedTerrain(context.shared.maze.peek(), context.material.peek(), first.cell)
  return freehand(context, first, (maze, from, to) =>
    terrainDabs(maze, cellsBetween(from, to), terrain),
  )
}

/** How far past a corner a stroke must go to reach the next. Over a half, so that a wobble does not. */
const CORNER_PULL = 0.7

function edgeStroke(context: ToolContext, first: Contact): Drag {
  const pressed = context.shared.maze.peek()
  const edge = nearestEdge(pressed, first.at)
  if (edgeStands(pressed, edge)) {
    return freehand(context, first, (maze, from, to) =>
      edgeDabs([edge, ...edgesRubbed(maze, from, to)], false),
    )
  }
  // The wall grows from one end of the first edge, corner by corner.
  const [x, y] = nearestCorner(pressed, first.at)
  let corner: Point = edge.wall === WALL_RIGHT ? [edge.cell[0] + 1, y] : [x, edge.cell[1] + 1]
  return freehand(context, first, (maze, _from, to) => {
    const pull = (axis: 0 | 1): number =>
      Math.abs(to[axis] - corner[axis]) > CORNER_PULL ? to[axis] : corner[axis]
    const hasLeftFirstEdge = Math.hypot(to[0] - first.at[0], to[1] - first.at[1]) > 0.3
    const from = corner
    if (hasLeftFirstEdge) corner = nearestCorner(maze, [pull(0), pull(1)])
    return edgeDabs([edge, ...edgesAlong(maze, from, corner)], true)
  })
}

/** A press on a marker is a click until it leaves the cell. */
function grab(context: ToolContext, marker: Marker, first: Contact): Drag {
  let carrying: Drag | null = null
  return {
    move(contact: Contact): void {
      if (!samePoint(contact.cell, first.cell)) carrying ??= dragMarker(context, marker, first.cell)
      carrying?.move?.(contact)
    },
    end(contact: Contact): void {
      carrying?.end?.(contact)
      if (carrying) return
      const change = flip(context.shared.maze.peek(), first, context.material.peek())
      if (change) context.draw(change)
      else context.notices.hint('T and L cannot be painted over. Drag them to move them.')
    },
  }
}
