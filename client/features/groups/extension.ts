import { computed, effect } from '@preact/signals'
import type { Editor } from '../../editor/editor.ts'
import type { Extension, Mode } from '../../editor/extension.ts'
import { GroupHost, withGroupHost } from './group-host.ts'
import { GroupsDialogs } from './groups-dialogs.tsx'
import { isSentToGroup, ON_THE_WAY } from './on-the-way.ts'
import { Overview, withOverview } from './overview.ts'
import { OverviewPage } from './overview-page.tsx'
import { Passage, withPassage } from './passage.ts'
import { Picker } from './picker.tsx'
import { ShownGroup } from './shown-group.tsx'
import { GroupStrip } from './strip.tsx'
import './groups.css'
import './overview.css'

const WATCHING_PAUSE_MS = 200
/** For telling the host how many have not come back. */
const COUNTING_PAUSE_MS = 2000

export function extension(editor: Editor): Extension {
  const { session, layout, isHost } = editor
  const host = new GroupHost(editor)
  const passage = new Passage(editor)
  const overview = new Overview(session)
  const provide: (Part: NonNullable<Mode['Cover']>) => typeof Part = (Part) =>
    withGroupHost(host, withPassage(passage, withOverview(overview, Part)))

  const picking: Mode = { ...ON_THE_WAY, Cover: provide(Picker) }
  const showing: Mode = {
    ...ON_THE_WAY,
    refusal: 'A group’s maze is on show.',
    Cover: provide(ShownGroup),
  }
  const overseeing: Mode = {
    ...ON_THE_WAY,
    refusal: 'Close the overview of the groups to change this room’s maze.',
    Cover: provide(OverviewPage),
    leave: () => host.showOverview(false),
  }
  const mode = computed((): Mode | null => {
    const { groups } = session.rules.value
    if (!groups) return null
    if (isSentToGroup(editor)) return picking
    const isAudience = !isHost.value || layout.isProjecting.value
    if (groups.shown !== null && isAudience && !host.hasLesson.value) return showing
    return isHost.value && host.isOverviewOpen.value ? overseeing : null
  })
  const pause = computed(() => {
    if (mode.value === showing || mode.value === overseeing) return WATCHING_PAUSE_MS
    return isHost.value && session.rules.value.groups?.isCalledBack ? COUNTING_PAUSE_MS : null
  })
  effect(() => (pause.value === null ? undefined : overview.follow(pause.value)))

  return { mode, parts: { aboveMaze: provide(GroupStrip), page: provide(GroupsDialogs) } }
}
