import { createHash, timingSafeEqual } from 'node:crypto'
import type { Person, Presence } from '../../../common/protocol/presence.ts'
import {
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

export function withNewKey(access: Access, role: Role): Access {
  const retiredKeys = [...access.retiredKeys, access.keys[role]].slice(-RETIRED_KEYS_KEPT)
  return { ...access, keys: { ...access.keys, [role]: newKey() }, retiredKeys }
}

export function roleOf(access: Access, key: string): Role | 'link-replaced' | 'wrong-key' {
  const matches = (known: string): boolean => isSameSecret(key, known)
  const role = ROLES.find((one) => matches(access.keys[one]))
  return role ?? (access.retiredKeys.some(matches) ? 'link-replaced' : 'wrong-key')
}

/** Compares in constant time. */
export function isSameSecret(given: string, known: string): boolean {
  return timingSafeEqual(digest(given), digest(known))
}

export function keysKnownTo(role: Role, { host, edit, view }: Keys): KnownKeys {
  return { host: { host, edit, view }, edit: { edit, view }, view: { view } }[role]
}

/** A browser's public id. It differs from room to room, so nobody can be tracked by it. */
export function authorOf(room: string, secret: string): string {
  return digest(`${room} ${secret}`).toString('base64url').slice(0, 16)
}

/** Leaves out what the sender has no right to show: a sketch looks like an edit about to happen. */
export function allowedPresence(
  presence: Presence,
  { role, author }: Person,
  rules: Rules,
): Presence {
  const { sketch, presentation, cursor, ping, ...open } = presence
  const points = mayPoint(rules, { role, author })
  return {
    ...open,
    ...((cursor === null || (cursor && points)) && { cursor }),
    ...(ping && points && { ping }),
    ...((sketch === null || (sketch && mayEdit(rules, role, author))) && { sketch }),
    ...(presentation !== undefined && role === 'host' && { presentation }),
  }
}

function newKey(): string {
  return randomId(KEY_LENGTH)
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest()
}
