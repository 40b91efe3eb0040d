// The main room's access decides who is a host of its groups, and who is kept out of them. Two rooms
// cannot be written at once, so a group takes that over when the main room tells it to, and again
// before it lets anyone in. A crash between the two writes therefore lets nobody in wrongly.

import { isDeepStrictEqual } from 'node:util'
import type { Access, Store } from '../../storage/store.ts'
import type { RoomState } from '../log/room-storage.ts'

/** The access that a group must have. One that its main room does not list goes on as a plain room. */
export function inherit(id: string, own: Access, main: Access | null): Access {
  const { group: _earlier, ...rules } = own.rules
  const number = (main?.groupRooms?.indexOf(id) ?? -1) + 1
  if (!main?.rules.groups || !own.mainRoom || number === 0) return { ...own, rules }
  const { keys, hosts, hostHandover, removed } = main
  const { joining, isCalledBack } = main.rules.groups
  return {
    ...own,
    keys: { ...own.keys, host: keys.host },
    ...(keys.host !== own.keys.host && hosts && { hosts }),
    ...(hostHandover && { hostHandover }),
    removed,
    rules: {
      ...rules,
      pens: rules.pens.filter((author) => !removed.includes(author)),
      group: { mainRoom: own.mainRoom, number, joining, isCalledBack },
    },
  }
}

/** The room's access as its main room demands it, or null if it is that already. */
export async function dueAccess({ id, access }: RoomState, store: Store): Promise<Access | null> {
  if (!access.mainRoom) return null
  const due = inherit(id, access, await store.readAccess(access.mainRoom))
  return isDeepStrictEqual(due, access) ? null : due
}

/** Call it under the room's write lock, so that an older reading cannot overwrite a newer one. */
export async function followMainRoom(state: RoomState, store: Store): Promise<void> {
  const due = await dueAccess(state, store)
  if (due) await state.changeAccess(due)
}

/** Keeps a room from expiring. A main room and its groups are kept together. */
export async function touchWithGroups(id: string, store: Store): Promise<void> {
  const { now } = await store.readClock()
  if (!(await store.touch(id, now))) return
  const main = (await store.readAccess(id))?.mainRoom ?? id
  const groups = (await store.readAccess(main))?.groupRooms ?? []
  for (const room of [main, ...groups]) if (room !== id) await store.touch(room, now)
}
