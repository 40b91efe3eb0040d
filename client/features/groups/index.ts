import { onDemand } from '../../editor/components/on-demand.tsx'
import { GroupsButton } from './groups-button.tsx'
import { isSentToGroup, ON_THE_WAY } from './on-the-way.ts'

/** Lab groups: the host's overview of them, and everyone's way into one and back. */
export const groups = onDemand({
  noun: 'groups',
  parts: { hostActions: GroupsButton },
  fetch: async () => (await import('./extension.ts')).extension,
  awaitedMode: (editor) => (isSentToGroup(editor) ? ON_THE_WAY : null),
  isNeeded: ({ session: { rules }, layout }) =>
    Boolean(rules.value.groups ?? rules.value.group) || layout.dialog.value === 'groups',
})
