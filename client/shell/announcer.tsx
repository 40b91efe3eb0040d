import { useComputed, useSignal, useSignalEffect } from '@preact/signals'
import type { JSX } from 'preact'
import { CLOCKWISE, type Direction, OFFSET } from '../../common/maze/direction.ts'
import { indexOf, isInside, type Point } from '../../common/maze/geometry.ts'
import { markerAt } from '../../common/maze/markers.ts'
import { isSolid, type Maze, terrainAt } from '../../common/maze/maze.ts'
import { across, NOWHERE } from '../../common/maze/moves.ts'
import { useEditor } from '../editor/components/context.tsx'
import { currentRouteWords } from '../editor/components/route-status.tsx'

/** The route is read out only once it has stayed the same for this long. */
const QUIET_MS = 700

/** What a screen reader is told: the route when it has settled, and the cell under the cursor. */
export function Announcer(): JSX.Element {
  const editor = useEditor()
  const { routes, toolbox, cellCursor, selection, shared } = editor
  const words = useComputed(() => {
    const { headline, detail } = currentRouteWords(editor)
    return routes.isCurrent.value && !toolbox.isDragging.value ? headline + detail : null
  })
  const announced = useSignal(words.peek())
  useSignalEffect(() => {
    const latest = words.value
    if (latest === null) return undefined
    const timer = setTimeout(() => {
      announced.value = latest
    }, QUIET_MS)
    return () => clearTimeout(timer)
  })
  const cell = useComputed(() => {
    if (!cellCursor.isShown.value) return ''
    const area = selection.area.value
    return [
      describeCell(shared.maze.value, cellCursor.cell.value),
      ...(toolbox.context.material.value === 'thin' ? [`facing ${cellCursor.facing.value}`] : []),
      ...(area ? [`${area.width} by ${area.height} selected from ${area.x}, ${area.y}`] : []),
    ].join('; ')
  })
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
  const hasCellBeyond = (side: Direction): boolean =>
    isInside(maze, [cell[0] + OFFSET[side][0], cell[1] + OFFSET[side][1]])
  const closed = CLOCKWISE.filter(
    (side) => hasCellBeyond(side) && across(maze, index, side) === NOWHERE,
  )
  const parts = [
    markerAt(maze, index),
    ground,
    closed.length > 0 && `thin wall ${closed.join(' and ')}`,
  ]
  return `${cell.join(', ')}: ${parts.filter(Boolean).join(', ')}`
}
