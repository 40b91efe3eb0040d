import { computed, effect, untracked } from '@preact/signals'
import type { Point } from '../../../common/maze/geometry.ts'
import { gridOf } from '../../../common/maze/grid/list.ts'
import { centreOf } from '../../../common/maze/grid/plane.ts'
import type { Editor } from '../../editor/editor.ts'
import type { Learning } from './learning.ts'

/** With smaller cells, in CSS pixels, a finger cannot choose one and a walker covers several. */
const USABLE_CELL = 16

/** Brings a person to whatever the host begins, wherever in the page they are, and tells of its end. */
export function callAttention(learning: Learning): void {
  const { editor, presenting, racing, views } = learning
  const { presentation } = presenting
  const showLesson = (): void => {
    editor.returnToMaze()
    racing.shownRace.value = null
  }

  // The host who begins it goes on working in the menu.
  computed(() => presentation.value?.id).subscribe(
    (id) => id && !presenting.isBusy.peek() && showLesson(),
  )
  computed(() => presentation.value?.question?.id).subscribe((question) => {
    if (!question) return
    if (!presenting.isBusy.peek()) showLesson()
    const maze = editor.shownMaze.peek()
    if (!editor.isHost.peek())
      closeInOn(editor, centreOf(gridOf(maze), views.peek()?.value[0].current ?? maze.start))
  })
  racing.race.subscribe((race) => race && showLesson())
  announceEndings(learning)
  followWalker(learning)
}

function announceEndings({ editor, presenting }: Learning): void {
  let before = presenting.presentation.peek()
  presenting.presentation.subscribe((now) => {
    const openQuestion = before?.question?.tallies === null ? before.question.id : null
    if (before && !now) editor.notices.mention('The presentation has ended.')
    else if (openQuestion && !now?.question) editor.notices.mention('The question is over.')
    before = now
  })
}

/** Keeps the cells around one's walker in sight, whatever moves it or changes the screen. */
function followWalker(learning: Learning): void {
  const { editor, activity, walk } = learning
  const { viewport } = editor
  const isWalking = computed(() => activity.value === 'race' || activity.value === 'practice')
  const at = computed(() => (isWalking.value ? walk.value.trail.value.at(-1)?.at : undefined))
  const hasWalker = computed(() => at.value !== undefined && !editor.standIn.value)
  const isMeasured = computed(() => viewport.screen.value.width > 1)
  const cell = (): Point => centreOf(gridOf(editor.shownMaze.peek()), at.value ?? 0)
  effect(() => {
    if (!hasWalker.value || !isMeasured.value) return undefined
    const hasZoomed = untracked(() => closeInOn(editor, cell()))
    return () => hasZoomed && viewport.fit()
  })
  effect(() => {
    if (hasWalker.value) viewport.keepNearCentre(cell())
  })
}

/** Returns whether it had to zoom. */
function closeInOn({ viewport, layout }: Editor, centre: Point): boolean {
  const { size } = viewport.view.peek()
  if (size >= USABLE_CELL || layout.isProjecting.peek()) return false
  viewport.zoomBy((1.5 * USABLE_CELL) / size)
  viewport.centreOn(centre)
  return true
}
