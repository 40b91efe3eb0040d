import type { Editor } from '../../editor/editor.ts'
import type { Extension } from '../../editor/extension.ts'
import { callAttention } from './attention.ts'
import { LearnTab } from './learn-tab.tsx'
import { Learning, withLearning } from './learning.ts'
import { watchMode } from './modes.ts'
import { RejoinStrip } from './presenter.tsx'
import { RaceResults } from './race-results.tsx'
import './learn.css'

export function extension(editor: Editor, learning = new Learning(editor)): Extension {
  callAttention(learning)
  return {
    mode: watchMode(learning),
    tab: { name: 'Learn', Body: withLearning(learning, LearnTab) },
    parts: {
      aboveMaze: withLearning(learning, RejoinStrip),
      page: withLearning(learning, RaceResults),
    },
  }
}
