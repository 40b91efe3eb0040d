import { computed } from '@preact/signals'
import type { Editor } from '../../editor/editor.ts'
import type { Extension } from '../../editor/extension.ts'
import { HistoryTab } from './history-tab.tsx'
import { pastMode } from './past-mode.ts'
import { PastStrip } from './past-status.tsx'
import { Player, withReplay } from './player.ts'
import { Replay } from './replay.ts'
import { TimelineBar } from './timeline-bar.tsx'
import './history.css'

export function extension(editor: Editor, replay = new Replay(editor)): Extension {
  const player = new Player(replay, editor.lifetime)
  const state = { replay, player }
  const past = pastMode(editor, state)
  return {
    mode: computed(() => (replay.isInPast.value ? past : null)),
    tab: { name: 'History', Body: withReplay(state, HistoryTab), hidesModeBar: true },
    parts: { aboveMaze: withReplay(state, PastStrip), foot: withReplay(state, TimelineBar) },
  }
}
