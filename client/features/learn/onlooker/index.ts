import { computed } from '@preact/signals'
import type { Feature } from '../../../editor/editor.ts'
import type { Mode } from '../../../editor/extension.ts'
import { TOOLS } from '../../../editor/tools/tools.ts'
import '../learn.css'
import { Learning, withLearning } from '../learning.ts'
import { watchMode } from '../modes.ts'
import { NOTHING_KEPT } from '../unsent.ts'
import { LessonCaption } from './lesson-caption.tsx'
import './lesson-caption.css'

/** Shows the room's presentation, question and race to someone who takes no part in them. */
export const followLessons: Feature = (editor) => {
  const learning = new Learning(editor, NOTHING_KEPT)
  const lesson = watchMode(learning)
  const Bar = withLearning(learning, LessonCaption)
  const mode = computed((): Mode | null => {
    if (!lesson.value) return null
    // An open question is about the first search alone.
    const Twin = learning.stepping.question.value?.tallies === null ? undefined : lesson.value.Twin
    return { ...lesson.value, tool: TOOLS.hand, keys: undefined, Bar, Twin }
  })
  return { mode }
}
