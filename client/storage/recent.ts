import * as v from 'valibot'
import { MAX_GROUPS } from '../../common/protocol/limits.ts'
import type { KeyRefusal, KnownKeys } from '../../common/protocol/rules.ts'
import { removePicture } from './pictures.ts'
import { Stored } from './stored.ts'

/** Rooms that this browser hosts are never dropped: it may hold their only host key. */
const MOST_VISITED_ROOMS = 50

const key = v.string()
const roomSchema = v.object({
  id: v.string(),
  title: v.string(),
  keys: v.object({ host: v.optional(key), edit: v.optional(key), view: key }),
  /** Edit keys since replaced. A host's bookmarks hold them, and must open the room offline too. */
  formerKeys: v.optional(v.array(key), []),
  /** Set for a group. */
  mainRoom: v.optional(v.string()),
  visitedAt: v.number(),
  isHidden: v.optional(v.boolean()),
  /** Why it is off the list. Its keys stay, and so does a way to open it. */
  unlisted: v.optional(v.picklist(['untouched', 'removed'])),
  /** Whether the host should keep the host link somewhere else, or has. Absent until it matters. */
  hostLink: v.optional(v.picklist(['due', 'replaced', 'kept'])),
})
export type RecentRoom = v.InferOutput<typeof roomSchema>

const stored = new Stored('mazeroom.rooms.1', v.array(roomSchema), () => [])

function storedRoom(id: string): RecentRoom | undefined {
  return stored.read().find((room) => room.id === id)
}

/** A host reaches a group through its main room, which holds the host key too. */
function isHostedGroup({ mainRoom, keys }: RecentRoom, rooms: readonly RecentRoom[]): boolean {
  return (
    keys.host !== undefined &&
    rooms.some((main) => main.id === mainRoom && main.keys.host === keys.host)
  )
}

/** The latest first. */
export function recentRooms(): RecentRoom[] {
  return stored.read().filter((room, _, rooms) => !room.isHidden && !isHostedGroup(room, rooms))
}

export function noteMainRoom(id: string, mainRoom: string | undefined): void {
  if (storedRoom(id)?.mainRoom !== mainRoom) update(id, { mainRoom })
}

/** The room itself, unless it is known to be a group. */
export function mainRoomOf(id: string): string {
  return storedRoom(id)?.mainRoom ?? id
}

/** The room's main room, and all the known groups of that. */
export function withRelatedRooms(id: string): string[] {
  const main = mainRoomOf(id)
  return [main, ...stored.read().flatMap((room) => (room.mainRoom === main ? room.id : []))]
}

export function knownKeys(id: string): KnownKeys | undefined {
  return storedRoom(id)?.keys
}

export function formerKeys(id: string): readonly string[] | undefined {
  return storedRoom(id)?.formerKeys
}

export function watchRooms(listener: () => void): () => void {
  return stored.watch(listener)
}

/**
 * Keeps the stronger keys too, so that a host who tries the view link is still the host. Returns
 * whether they will outlast this page.
 */
export function rememberRoom(id: string, title: string, keys: KnownKeys): boolean {
  const rooms = stored.read()
  const known = rooms.find((room) => room.id === id)
  const merged = { ...known?.keys, ...keys }
  const former = [...(known?.formerKeys ?? [])]
  if (merged.host && known?.keys.edit && known.keys.edit !== merged.edit)
    former.push(known.keys.edit)
  const hasNewHostKey = known?.keys.host !== undefined && known.keys.host !== merged.host
  const hostLink = hasNewHostKey ? 'replaced' : known?.hostLink
  const latest: RecentRoom = {
    id,
    title,
    keys: merged,
    formerKeys: former,
    hostLink,
    unlisted: known?.unlisted,
    mainRoom: known?.mainRoom,
    visitedAt: Date.now(),
  }
  // A main room and its groups have one host key.
  const withNewHostKey = (room: RecentRoom): RecentRoom =>
    hasNewHostKey && room.keys.host === known.keys.host
      ? { ...room, keys: { ...room.keys, host: merged.host }, hostLink }
      : room
  const all = [latest, ...rooms.filter((room) => room !== known).map(withNewHostKey)]
  const surplus = [
    ...all.filter((room) => !room.keys.host).slice(MOST_VISITED_ROOMS),
    ...all.filter((room) => isHostedGroup(room, all)).slice(MAX_GROUPS),
  ]
  stored.write(all.filter((room) => !surplus.includes(room)))
  return stored.isLasting
}

export function hostLinkState(id: string): RecentRoom['hostLink'] {
  return storedRoom(id)?.hostLink
}

export function noteHostLink(id: string, hostLink: RecentRoom['hostLink']): void {
  update(id, { hostLink })
}

/** Puts the room on the list. */
export function listRoom(id: string): void {
  if (storedRoom(id)?.unlisted) update(id, { unlisted: undefined })
}

export function unlistRoom(id: string, unlisted: RecentRoom['unlisted'] = 'removed'): void {
  update(id, { unlisted })
  removePicture(id)
}

export function whyUnlisted(id: string): RecentRoom['unlisted'] {
  return storedRoom(id)?.unlisted
}

/** A main room takes its groups with it. */
export function forgetRoom(id: string): void {
  const gone = mainRoomOf(id) === id ? withRelatedRooms(id) : [id]
  stored.write(stored.read().filter((room) => !gone.includes(room.id)))
  for (const room of gone) removePicture(room)
}

/** For a room that the server does not know. It may only be running on the wrong data for now. */
export function hideRoom(id: string): void {
  update(id, { isHidden: true })
  removePicture(id)
}

function update(id: string, change: Partial<RecentRoom>): void {
  stored.write(stored.read().map((room) => (room.id === id ? { ...room, ...change } : room)))
}

/** Takes a key that no longer works out of the list, and the room with it if no other is known. */
export function forgetKey(id: string, dead: string, reason: KeyRefusal): void {
  const rooms = stored.read().flatMap((room) => {
    const { host, edit, view } = room.keys
    if (room.id !== id) return [room]
    // A host key that the server does not know is kept: it may only be running on an old backup.
    if (host === dead && reason === 'link-replaced')
      return [{ ...room, keys: { edit, view }, formerKeys: [], hostLink: undefined }]
    if (host) return [room]
    if (edit === dead) return [{ ...room, keys: { view } }]
    return view === dead && !edit ? [] : [room]
  })
  stored.write(rooms)
  if (!storedRoom(id)) removePicture(id)
}
