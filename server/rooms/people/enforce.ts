import { isDeepStrictEqual } from 'node:util'
import { ROLES } from '../../../common/protocol/rules.ts'
import type { Access } from '../../storage/store.ts'
import { keysKnownTo } from './access.ts'
import type { Members } from './members.ts'

/** Brings the members into line with a change of access that is committed, on whichever server. */
export function enforceAccess(members: Members, before: Access, after: Access): void {
  const replaced = ROLES.filter((role) => before.keys[role] !== after.keys[role])
  const removed = new Set(after.removed)
  members.dismiss('link-replaced', ({ role }) => replaced.includes(role))
  members.dismiss('removed', ({ role, author }) => role !== 'host' && removed.has(author))
  for (const { peer, person } of members.all()) {
    const keys = keysKnownTo(person.role, after.keys)
    if (replaced.some((role) => role in keys)) peer.tellKeys(keys)
  }
  members.sendFrame(isDeepStrictEqual(before.rules, after.rules) ? {} : { rules: after.rules })
}
