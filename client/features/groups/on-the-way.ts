import type { SessionReader } from '../../editor/dispatch.ts'
import type { Mode } from '../../editor/extension.ts'
import { TOOLS } from '../../editor/tools/tools.ts'

/** The mode of somebody who is in the main room only until they have a group. */
export const ON_THE_WAY: Mode = {
  name: 'groups',
  refusal: 'The host has split the room into groups.',
  tool: TOOLS.hand,
}

export function isSentToGroup({ rules, access }: SessionReader): boolean {
  return rules.value.groups?.isCalledBack === false && access.value?.role === 'edit'
}
