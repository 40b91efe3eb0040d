import type { PlaceMarkers } from '../../../common/document/change.ts'
import { paintDabs } from '../../../common/document/paint.ts'
import { FLOOR } from '../../../common/maze/cell.ts'
import { indexOf, type Point, pointOf } from '../../../common/maze/geometry.ts'
import { cellsOf, MARKERS, type Marker } from '../../../common/maze/markers.ts'
import { isSolid, type Maze } from '../../../common/maze/maze.ts'
import { SMALLEST_MARKER } from '../viewport.ts'
import { terrainDabs } from './strokes.ts'
import type { Contact, Drag, Material, Tool, ToolContext } from './tool.ts'

/** In cells. Among thin walls only a marker's middle counts, so that its edges can still be drawn. */
export function markerReach(material: Material): number {
  return material === 'thin' ? 0.3 : 0.5
}

/** The nearest of those that are drawn at a point. Zoomed out, a marker covers more than its cell. */
export function markerCellAt(
  maze: Maze,
  [x, y]: Point,
  material: Material,
  cellSize: number,
): number | undefined {
  let reach = Math.max(markerReach(material), SMALLEST_MARKER / cellSize / 2)
  let nearest: number | undefined
  for (const index of MARKERS.flatMap((marker) => cellsOf(maze, marker))) {
    const [column, row] = pointOf(maze, index)
    const away = Math.max(Math.abs(column + 0.5 - x), Math.abs(row + 0.5 - y))
    if (away < reach) [reach, nearest] = [away, index]
  }
  return nearest
}

/** A click puts the marker on a cell. Of several goals, the nearest one comes. */
export function markerTool(marker: Marker): Tool {
  return {
    edits: true,
    cursor: 'pointer',
    press(context: ToolContext, contact: Contact): Drag | null {
      if (!contact.isInside) return null
      const drag = dragMarker(context, marker, contact.cell)
      drag.move?.(contact)
      return drag
    },
  }
}

/** The marker follows live over free floor. It waits out walls, or a drag would plough through them. */
export function dragMarker(
  { shared, draw, notices }: ToolContext,
  marker: Marker,
  near: Point,
): Drag {
  let goal = nearestGoal(shared.maze.peek(), near)
  const isTaken = (maze: Maze, index: number): boolean => blockers(maze, marker).includes(index)

  const moveTo = (maze: Maze, cell: Point): void => {
    if (cellsOf(maze, marker).includes(indexOf(maze, cell))) return
    // Somebody else has taken that goal away. Moving it on would make two.
    if (marker === 'goal' && maze.goals.length > 1 && !maze.goals.includes(indexOf(maze, goal)))
      return
    draw(marker === 'goal' ? moveGoal(maze, goal, cell) : { type: 'place', [marker]: cell })
    goal = cell
  }

  return {
    move({ cell }: Contact): void {
      const maze = shared.maze.peek()
      const index = indexOf(maze, cell)
      if (!isSolid(maze, index) && !isTaken(maze, index)) moveTo(maze, cell)
    },
    end({ cell }: Contact): void {
      const maze = shared.maze.peek()
      const index = indexOf(maze, cell)
      if (isTaken(maze, index)) {
        notices.hint('T and L need a cell each. Choose another cell.')
        return
      }
      if (isSolid(maze, index)) draw(paintDabs(terrainDabs(maze, [cell], FLOOR)))
      moveTo(shared.maze.peek(), cell)
    },
  }
}

function blockers(maze: Maze, marker: Marker): readonly number[] {
  if (marker === 'teleporter') return cellsOf(maze, 'landing')
  return marker === 'landing' ? cellsOf(maze, 'teleporter') : []
}

/** A lone goal is replaced outright, so that two people moving it at once do not make two. */
function moveGoal(maze: Maze, from: Point, to: Point): PlaceMarkers {
  if (maze.goals.length === 1) return { type: 'place', goals: [to] }
  return { type: 'place', removeGoals: [from], addGoals: [to] }
}

function nearestGoal(maze: Maze, [x, y]: Point): Point {
  const distance = (goal: Point): number => Math.hypot(goal[0] - x, goal[1] - y)
  return maze.goals
    .map((goal) => pointOf(maze, goal))
    .reduce((best, goal) => (distance(goal) < distance(best) ? goal : best))
}
