import { hidesSolution } from '../../../common/protocol/rules.ts'
import type { Workspace } from '../../editor/workspace.ts'

/** Whether this person is offered files, prints and previews that show the route. */
export function maySeeSolution({ session }: Workspace): boolean {
  return session.access.value?.role === 'host' || !hidesSolution(session.rules.value)
}
