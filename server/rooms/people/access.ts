import { createHash, timingSafeEqual } from 'node:crypto'
import type { Person, Presence } from '../../../common/protocol/presence.ts'
import type { JoinRequest } from '../../../common/protocol/requests.ts'
import {
  type KeyRefusal,
  type Keys,
  type KnownKeys,
  mayEdit,
  mayPoint,
  OPEN_RULES,
  ROLES,
  type Role,
  type Rules,
} from '../../../common/protocol/rules.ts'
import { randomId } from '../../../common/random-id.ts'
import type { Access } from '../../storage/store.ts'

/** 110 bits. */
const KEY_LENGTH = 22
const RETIRED_KEYS_KEPT = 20

export function newAccess(): Access {
  const keys = { host: newKey(), edit: newKey(), view: newKey() }
  return { keys, retiredKeys: [], rules: OPEN_RULES, removed: [] }
}

export function withNewKey(access: Access, role: Role, asker: string): Access {
  const keys = { ...access.keys, [role]: newKey() }
  const retire = (earlier: readonly string[] = []): string[] =>
    [...earlier, access.keys[role]].slice(-RETIRED_KEYS_KEPT)
  if (role !== 'host') return { ...access, keys, retiredKeys: retire(access.retiredKeys) }
  const hostHandover = {
    retiredKeys: retire(access.hostHandover?.retiredKeys),
    keeper: asker,
    isOver: false,
  }
  return { ...access, keys, hosts: [asker], hostHandover }
}

export function withHandoverOver(access: Access): Access {
  const { hostHandover } = access
  return { ...access, hostHandover: hostHandover && { ...hostHandover, isOver: true } }
}

/** Whether the browser that replaced the host link shows that it has the new key. */
export function endsHandover(access: Access, { key, hostKey = '', author }: Credentials): boolean {
  const isNewKey = (shown: string): boolean => isSameSecret(shown, access.keys.host)
  // A group inherits the end of a handover from its main room.
  return !access.rules.group && isAwaitingKey(access, author) && [key, hostKey].some(isNewKey)
}

function isAwaitingKey({ hostHandover }: Access, author: string | undefined): boolean {
  return hostHandover?.isOver === false && hostHandover.keeper === author
}

/** What someone shows to be let in. Only a page has more than a key. */
export interface Credentials extends Pick<JoinRequest, 'key' | 'hostKey'> {
  readonly author?: string
}

type Admission = Role | KeyRefusal

export function roleOf(access: Access, { key, hostKey, author }: Credentials): Admission {
  const byLink = roleOfKey(access, key, author)
  // A host may want to see what viewers see, or whether a link is whole.
  if (!hostKey || byLink === 'view' || byLink === 'wrong-key') return byLink
  return roleOfKey(access, hostKey, author) === 'host' ? 'host' : byLink
}

/** Why the host key that a browser remembers does not work, if it does not. */
export function hostKeyRefusal(
  access: Access,
  { hostKey, author }: Credentials,
): KeyRefusal | undefined {
  const role = hostKey ? roleOfKey(access, hostKey, author) : 'host'
  if (role === 'host') return undefined
  return role === 'link-replaced' ? role : 'wrong-key'
}

function roleOfKey(access: Access, key: string, author: string | undefined): Admission {
  const { keys, retiredKeys, hostHandover } = access
  const matches = (known: string): boolean => isSameSecret(key, known)
  const role = ROLES.find((one) => matches(keys[one]))
  if (role) return role
  if (hostHandover?.retiredKeys.some(matches))
    return isAwaitingKey(access, author) ? 'host' : 'link-replaced'
  return retiredKeys.some(matches) ? 'link-replaced' : 'wrong-key'
}

/** A program may have come by the host link, but unlike a host it can be removed or turned away. */
export function isHostInPerson({ role, program }: Pick<Person, 'role' | 'program'>): boolean {
  return role === 'host' && !program
}

/** Compares in constant time. */
export function isSameSecret(given: string, known: string): boolean {
  return timingSafeEqual(digest(given), digest(known))
}

export function keysKnownTo(role: Role, { host, edit, view }: Keys): KnownKeys {
  return { host: { host, edit, view }, edit: { edit, view }, view: { view } }[role]
}

/** What a join shows. An onlooker is nobody in particular: no pen, vote or host key is theirs. */
export function credentialsOf(
  { id, access }: { readonly id: string; readonly access: Access },
  request: JoinRequest,
): Credentials & { author: string } {
  const { key, hostKey, secret, isOnlooker } = request
  // A person is one author in a main room and in all its groups.
  const room = access.mainRoom ?? id
  return isOnlooker
    ? { key, author: authorOf(`onlooker at ${room}`, secret) }
    : { key, hostKey, author: authorOf(room, secret) }
}

/** A browser's public id. It differs from room to room, so nobody can be tracked by it. */
export function authorOf(room: string, secret: string): string {
  return digest(`${room} ${secret}`).toString('base64url').slice(0, 16)
}

/**
 * Leaves out what the sender has no right to show: a sketch looks like an edit about to happen, and
 * during a question a cursor would give a vote away. The host may still point on purpose.
 */
export function allowedPresence(
  presence: Presence,
  { role, author, program }: Person,
  rules: Rules,
  isAsking: boolean,
): Presence {
  const { sketch, cursor, ping, report, ...open } = presence
  if (program) return report ? { report } : {}
  const points = mayPoint(rules, { role, author })
  return {
    ...open,
    ...((cursor === null || (cursor && points && !isAsking)) && { cursor }),
    ...(ping && points && (!isAsking || role === 'host') && { ping }),
    ...((sketch === null || (sketch && mayEdit(rules, role, author))) && { sketch }),
  }
}

function newKey(): string {
  return randomId(KEY_LENGTH)
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest()
}
