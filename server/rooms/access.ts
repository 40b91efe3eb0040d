import { createHash, timingSafeEqual } from 'node:crypto'
import { type Keys, type KnownKeys, ROLES, type Role } from '../../common/protocol.ts'
import { randomId } from '../../common/random-id.ts'

/** 110 bits. */
const KEY_LENGTH = 22

export function newKeys(): Keys {
  return { host: randomId(KEY_LENGTH), edit: randomId(KEY_LENGTH), view: randomId(KEY_LENGTH) }
}

export function roleOf(keys: Keys, key: string): Role | null {
  return ROLES.find((role) => timingSafeEqual(digest(keys[role]), digest(key))) ?? null
}

export function keysKnownTo(role: Role, { host, edit, view }: Keys): KnownKeys {
  return { host: { host, edit, view }, edit: { edit, view }, view: { view } }[role]
}

/** A browser's public id. It differs from room to room, so nobody can be tracked by it. */
export function authorOf(room: string, secret: string): string {
  return digest(`${room} ${secret}`).toString('base64url').slice(0, 16)
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest()
}
