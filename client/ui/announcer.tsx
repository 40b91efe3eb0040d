import { useComputed, useSignal, useSignalEffect } from '@preact/signals'
import type { JSX } from 'preact'
import { CLOCKWISE } from '../../common/maze/direction.ts'
import { indexOf, type Point } from '../../common/maze/geometry.ts'
import { markerAt } from '../../common/maze/markers.ts'
import { isSolid, type Maze, terrainAt } from '../../common/maze/maze.ts'
import { across, NOWHERE } from '../../common/maze/moves.ts'
import { useWorkspace } from './context.ts'
import { routeDetail, routeHeadline } from './route-words.ts'

/** The route is read out only once it has stayed the same for this long. */
const QUIET_MS = 700

/** What a screen reader is told: the route when it has settled, and the cell under the cursor. */
export function Announcer(): JSX.Element {
  const workspace = useWorkspace()
  const { routes, toolbox, cellCursor, shared } = workspace
  const words = useComputed(() =>
    routes.isCurrent.value && !toolbox.isDragging.value
      ? routeHeadline(workspace) + routeDetail(workspace)
      : null,
  )
  const announced = useSignal(words.peek())
  useSignalEffect(() => {
    const latest = words.value
    if (latest === null) return undefined
    const timer = setTimeout(() => {
      announced.value = latest
    }, QUIET_MS)
    return () => clearTimeout(timer)
  })
  const cell = useComputed(() =>
    cellCursor.isShown.value ? describeCell(shared.maze.value, cellCursor.cell.value) : '',
  )
  return (
    <div class="visually-hidden">
      <p aria-live="polite" aria-atomic="true" data-testid="route-announcement">
        {announced}
      </p>
      <p aria-live="polite" aria-atomic="true" data-testid="cell-announcement">
        {cell}
      </p>
    </div>
  )
}

function describeCell(maze: Maze, cell: Point): string {
  const index = indexOf(maze, cell)
  const cost = terrainAt(maze, index)
  const ground = isSolid(maze, index) ? 'wall' : cost > 1 ? `cost ${cost}` : 'floor'
  const closed =
    maze.kind === 'thin' ? CLOCKWISE.filter((side) => across(maze, index, side) === NOWHERE) : []
  const parts = [
    markerAt(maze, index),
    ground,
    closed.length > 0 && `closed ${closed.join(' and ')}`,
  ]
  return `${cell.join(', ')}: ${parts.filter(Boolean).join(', ')}`
}
