import type { Feature } from '../../editor/editor.ts'
import { latePart } from '../../widgets/late-part.tsx'
import { ArrivalNotes } from './arrival-notes.tsx'
import { Host, withHost } from './host.ts'
import { HostDialogs, TopBarPart } from './parts.tsx'
import { RulesStrip } from './rules-strip.tsx'
import { followRulings } from './rulings.ts'
import './host.css'

const RoomTab = latePart('tab', async () => (await import('./late.ts')).RoomTab)

/** Who is in the room, and the host's commands over them. */
export const host: Feature = (editor) => {
  const state = new Host(editor)
  followRulings(editor)
  return {
    tab: { name: 'Room', Body: withHost(state, RoomTab) },
    parts: {
      topBar: withHost(state, TopBarPart),
      banners: withHost(state, ArrivalNotes),
      aboveMaze: RulesStrip,
      page: withHost(state, HostDialogs),
    },
  }
}
