import { useComputed, useSignal, useSignalEffect } from '@preact/signals'
import type { JSX } from 'preact'
import { octantOf } from '../../common/maze/direction.ts'
import { indexOf, type Point } from '../../common/maze/geometry.ts'
import { gridOf } from '../../common/maze/grid/list.ts'
import { headingOf, sidesOf } from '../../common/maze/grid/plane.ts'
import { markerAt } from '../../common/maze/markers.ts'
import { isOutside, isSolid, type Maze, terrainAt } from '../../common/maze/maze.ts'
import { acrossSide, NOWHERE } from '../../common/maze/moves.ts'
import { isRim } from '../../common/maze/rim.ts'
import { useEditor } from '../editor/components/context.tsx'
import { currentRouteWords } from '../editor/components/route-status.tsx'

/** The route is read out only once it has stayed the same for this long. */
const QUIET_MS = 700

/** What a screen reader is told: the route when it has settled, and the cell under the cursor. */
export function Announcer(): JSX.Element {
  const editor = useEditor()
  const { routes, toolbox, cellCursor, selection, shownMaze } = editor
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
    const [maze, cell, area] = [shownMaze.value, cellCursor.cell.value, selection.area.value]
    return [
      describeCell(maze, cell),
      ...(toolbox.context.material.value === 'thin'
        ? [`facing ${nameOfSide(maze, indexOf(maze, cell), cellCursor.side.value)}`]
        : []),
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
  if (isOutside(maze, index)) return `${cell.join(', ')}: outside the maze`
  const ground = isSolid(maze, index) ? 'wall' : cost > 1 ? `cost ${cost}` : 'floor'
  const closed = sidesOf(gridOf(maze), index)
    .filter((side) => !isRim(maze, index, side) && acrossSide(maze, index, side) === NOWHERE)
    .map((side) => nameOfSide(maze, index, side))
  const parts = [
    markerAt(maze, index),
    ground,
    closed.length > 0 && `thin wall ${closed.join(' and ')}`,
  ]
  return `${cell.join(', ')}: ${parts.filter(Boolean).join(', ')}`
}

const HEADINGS = ['right', 'down-right', 'down', 'down-left', 'left', 'up-left', 'up', 'up-right']

function nameOfSide(maze: Maze, index: number, side: number): string {
  return HEADINGS[octantOf(...headingOf(gridOf(maze), index, side))]
}
