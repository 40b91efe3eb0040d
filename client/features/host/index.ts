import type { Feature } from '../../editor/editor.ts'
import { Host, withHost } from './host.ts'
import { HostDialogs, TopBarPart } from './parts.tsx'
import { RoomTab } from './room-tab.tsx'
import { RulesStrip } from './rules-strip.tsx'
import { followRulings } from './rulings.ts'
import './host.css'

/** Who is in the room, and the host's commands over them. */
export const host: Feature = (editor) => {
  const state = new Host(editor)
  followRulings(editor)
  return {
    tab: { name: 'Room', Body: withHost(state, RoomTab) },
    parts: {
      topBar: withHost(state, TopBarPart),
      aboveMaze: withHost(state, RulesStrip),
      page: withHost(state, HostDialogs),
    },
  }
}
