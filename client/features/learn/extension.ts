import { computed } from '@preact/signals'
import { type Point, pointOf } from '../../../common/maze/geometry.ts'
import type { Editor } from '../../editor/editor.ts'
import type { Extension } from '../../editor/extension.ts'
import { LearnTab } from './learn-tab.tsx'
import { Learning, withLearning } from './learning.ts'
import { watchMode } from './modes.ts'
import { RaceResults } from './race-results.tsx'
import './learn.css'

export function extension(editor: Editor, learning = new Learning(editor)): Extension {
  callAttention(learning)
  return {
    mode: watchMode(learning),
    tab: { name: 'Learn', Body: withLearning(learning, LearnTab) },
    parts: { page: withLearning(learning, RaceResults) },
  }
}

/** With smaller cells, in CSS pixels, a finger cannot choose one and a walker covers several. */
const USABLE_CELL = 16

/** Brings a person to whatever the host begins, wherever in the page they are. */
function callAttention({ editor, stepping, walking, views }: Learning): void {
  const { layout, viewport, shared } = editor
  const closeInOn = (cell: Point | undefined): void => {
    const { size } = viewport.view.peek()
    if (!cell || size >= USABLE_CELL || layout.isProjecting.peek()) return
    viewport.zoomBy((1.5 * USABLE_CELL) / size)
    viewport.centreOn([cell[0] + 0.5, cell[1] + 0.5])
  }
  const showLesson = (): void => {
    editor.returnToMaze()
    walking.results.value = null
  }

  computed(() => stepping.presenter.value?.author).subscribe((author) => author && showLesson())
  computed(() => stepping.presented.value?.poll?.id).subscribe((poll) => {
    if (!poll) return
    showLesson()
    const maze = shared.maze.peek()
    closeInOn(pointOf(maze, views.peek()?.value[0].current ?? maze.start))
  })
  walking.race.subscribe((race) => {
    if (race === null) return
    showLesson()
    closeInOn(walking.me.peek()?.cell)
  })
}
