import type { GroupAddress } from '../../common/protocol/groups.ts'
import { roomLink } from '../../common/protocol/rules.ts'
import { everydayLink } from './links.ts'
import { knownKeys, noteMainRoom, rememberRoom } from './recent.ts'

/** Stores a group's keys, and returns a link that opens it with all their rights in this browser. */
export function linkToGroup(mainRoom: string, { room, keys }: GroupAddress): string {
  const isStored = rememberRoom(room, '', keys)
  noteMainRoom(room, mainRoom)
  return isStored || !keys.host
    ? everydayLink(room, keys)
    : roomLink(location.origin, room, keys.host)
}

/** Undefined unless this browser knows a key of the main room. A group's host key is one. */
export function linkToMainRoom(mainRoom: string, hostKey?: string): string | undefined {
  const keys = knownKeys(mainRoom)
  if (hostKey && keys?.host !== hostKey) return roomLink(location.origin, mainRoom, hostKey)
  return keys && everydayLink(mainRoom, keys)
}
