import type { PlaceMarkers } from '../../../common/document/change.ts'
import { paintDabs } from '../../../common/document/paint.ts'
import { distance, indexOf, type Point, pointOf } from '../../../common/maze/geometry.ts'
import { gridOf } from '../../../common/maze/grid/list.ts'
import { cellsOf, MARKERS, type Marker } from '../../../common/maze/markers.ts'
import { isOutside, isSolid, type Maze } from '../../../common/maze/maze.ts'
import { SMALLEST_MARKER } from '../viewport.ts'
import { floorDabs } from './strokes.ts'
import type { Contact, Drag, Material, Tool, ToolContext } from './tool.ts'

/** In cells. Among thin walls only a marker's middle counts, so that its edges can still be drawn. */
export function markerReach(material: Material): number {
  return material === 'thin' ? 0.3 : 0.5
}

export function offCentre(maze: Maze, cell: Point, [x, y]: Point): number {
  const centre = gridOf(maze).centre(cell)
  return Math.max(Math.abs(centre[0] - x), Math.abs(centre[1] - y))
}

/** The nearest of those that are drawn at a point. Zoomed out, a marker covers more than its cell. */
export function markerCellAt(
  maze: Maze,
  at: Point,
  material: Material,
  cellSize: number,
): number | undefined {
  let reach = Math.max(markerReach(material), SMALLEST_MARKER / cellSize / 2)
  let nearest: number | undefined
  for (const index of MARKERS.flatMap((marker) => cellsOf(maze, marker))) {
    const away = offCentre(maze, pointOf(maze, index), at)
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
      if (isOutside(maze, index)) return
      if (isTaken(maze, index)) {
        notices.hint('T and L need a cell each. Choose another cell.')
        return
      }
      if (isSolid(maze, index)) draw(paintDabs(floorDabs(maze, [cell])))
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

function nearestGoal(maze: Maze, cell: Point): Point {
  const grid = gridOf(maze)
  const away = (goal: Point): number => distance(grid.centre(goal), grid.centre(cell))
  return maze.goals
    .map((goal) => pointOf(maze, goal))
    .reduce((best, goal) => (away(goal) < away(best) ? goal : best))
}
