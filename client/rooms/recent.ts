import * as v from 'valibot'
import type { KnownKeys } from '../../common/protocol.ts'
import { Stored } from './stored.ts'

export interface RecentRoom {
  readonly id: string
  readonly title: string
  readonly keys: KnownKeys
  readonly visitedAt: number
}

/** Rooms that this browser hosts are never dropped: it may hold their only host key. */
const MOST_VISITED_ROOMS = 50

const key = v.string()
const stored = new Stored<RecentRoom[]>(
  'mazeroom.rooms.1',
  v.array(
    v.object({
      id: v.string(),
      title: v.string(),
      keys: v.object({ host: v.optional(key), edit: v.optional(key), view: key }),
      visitedAt: v.number(),
    }),
  ),
  () => [],
)

/** The latest first. */
export function recentRooms(): RecentRoom[] {
  return stored.read()
}

/** Keeps the stronger keys too, so that a host who tries the view link is still the host. */
export function rememberRoom(id: string, title: string, keys: KnownKeys): void {
  const rooms = stored.read()
  const known = rooms.find((room) => room.id === id)
  const latest = { id, title, keys: { ...known?.keys, ...keys }, visitedAt: Date.now() }
  const all = [latest, ...rooms.filter((room) => room !== known)]
  stored.write(all.filter((room, place) => room.keys.host || place < MOST_VISITED_ROOMS))
}

/** The key to join with. The address bar shows a host the edit key, which stands for the host key. */
export function strongestKey(id: string, linkKey: string): string {
  const keys = stored.read().find((room) => room.id === id)?.keys
  return keys?.edit === linkKey ? (keys.host ?? linkKey) : linkKey
}
