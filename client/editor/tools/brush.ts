import type { Change } from '../../../common/document/change.ts'
import {
  edgeDabs,
  edgeStands,
  edgesRubbed,
  growWall,
  lineOfEdge,
  nearestEdge,
} from '../../../common/draw/edges.ts'
import { distance, indexOf, samePoint } from '../../../common/maze/geometry.ts'
import { type Marker, markerAt } from '../../../common/maze/markers.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { dragMarker, markerReach, offCentre } from './marker.ts'
import { cellsBetween, flippedInk, freehand, groundDabs, paintIfNew } from './strokes.ts'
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
    const drag = material === 'thin' ? edgeStroke(context, contact) : cellStroke(context, contact)
    drag?.move?.(contact)
    return drag
  },
}

function markerUnder(maze: Maze, material: Material, { at, cell }: Contact): Marker | null {
  const isOnIt = material !== 'thin' || offCentre(maze, cell, at) <= markerReach(material)
  return isOnIt ? markerAt(maze, indexOf(maze, cell)) : null
}

function flip(maze: Maze, { at, cell }: Contact, material: Material): Change | null {
  if (material !== 'thin')
    return paintIfNew(maze, groundDabs(maze, [cell], flippedInk(maze, material, cell)))
  const edge = nearestEdge(maze, at)
  return edge && paintIfNew(maze, edgeDabs([edge], !edgeStands(maze, edge)))
}

function cellStroke(context: ToolContext, first: Contact): Drag {
  const ink = flippedInk(context.shared.maze.peek(), context.material.peek(), first.cell)
  return freehand(context, first, (maze, from, to) =>
    groundDabs(maze, cellsBetween(maze, from, to), ink),
  )
}

function edgeStroke(context: ToolContext, first: Contact): Drag | null {
  const pressed = context.shared.maze.peek()
  const edge = nearestEdge(pressed, first.at)
  if (!edge) return null
  if (edgeStands(pressed, edge)) {
    return freehand(context, first, (maze, from, to) =>
      edgeDabs([edge, ...edgesRubbed(maze, from, to)], false),
    )
  }
  // The wall grows from the nearer end of the first edge, corner by corner.
  const line = lineOfEdge(pressed, edge)
  let [corner] = [line[0], line[line.length - 1]].sort(
    (a, b) => distance(a, first.at) - distance(b, first.at),
  )
  return freehand(context, first, (maze, from, to) => {
    if (distance(to, first.at) <= 0.3) return edgeDabs([edge], true)
    const grown = growWall(maze, corner, from, to)
    corner = grown.corner
    return edgeDabs([edge, ...grown.edges], true)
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
      else if (context.material.peek() === 'outside')
        context.notices.hint('A cell with a marker stays in the maze. Drag the marker away first.')
      else context.notices.hint('T and L cannot be painted over. Drag them to move them.')
    },
  }
}
