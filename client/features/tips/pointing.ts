import { computed, effect, type ReadonlySignal, signal } from '@preact/signals'
import { indexOf, type Point } from '../../../common/maze/geometry.ts'
import { type Marker, markerAt } from '../../../common/maze/markers.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import type { Editor } from '../../editor/editor.ts'

/** A finger hides what it touches, so its tip stays for this long. */
const TOUCH_MS = 4000

/** The cell of the marker that the mouse, a finger or the cell cursor is on. None during a drag. */
export function watchPointedCell(editor: Editor): ReadonlySignal<number | undefined> {
  const { toolbox, cellCursor, shownMaze } = editor
  const touched = signal<Point | null>(null)
  effect(() => {
    touched.value = toolbox.touch.value
    const timer = setTimeout(() => {
      touched.value = null
    }, TOUCH_MS)
    return () => clearTimeout(timer)
  })
  return computed(() => {
    if (toolbox.isDragging.value) return undefined
    const maze = shownMaze.value
    const pointed = touched.value ? toolbox.markerAt(touched.value) : toolbox.hoveredMarker.value
    const cursor = indexOf(maze, cellCursor.cell.value)
    return cellCursor.isShown.value && markerAt(maze, cursor) ? cursor : pointed
  })
}

const MEANINGS: Readonly<Record<Marker, string>> = {
  start: 'Start: the route begins here.',
  goal: 'Goal: the route ends here.',
  teleporter: 'Teleporter: stepping on T jumps straight to L.',
  landing: 'Landing: the jump from T ends here.',
}

/** What the marker on a cell means, in one sentence. */
export function explainMarker(maze: Maze, index: number): string | null {
  const marker = markerAt(maze, index)
  if (marker === 'goal' && maze.goals.length > 1)
    return 'Goal: the route ends at the first goal it reaches.'
  if (marker === 'teleporter' && maze.goals.includes(index))
    return 'Teleporter: it is on a goal, so the route ends here.'
  return marker && MEANINGS[marker]
}
