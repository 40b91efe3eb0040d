import type { Editor } from '../../editor/editor.ts'
import type { Mode } from '../../editor/extension.ts'
import { TOOLS } from '../../editor/tools/tools.ts'

/** The mode of somebody who is in the main room only until they have a group. */
export const ON_THE_WAY: Mode = {
  name: 'groups',
  refusal: 'The host has split the room into groups.',
  tool: TOOLS.hand,
}

/** A projector is no student, whatever its link. */
export function isSentToGroup({ session: { rules, access }, layout }: Editor): boolean {
  const isStudent = access.value?.role === 'edit' && !layout.isProjecting.value
  return isStudent && rules.value.groups?.isCalledBack === false
}
