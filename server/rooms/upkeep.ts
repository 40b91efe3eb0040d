import { setImmediate as yieldToOthers } from 'node:timers/promises'
import { type Sharing, TOUCH_MS } from '../storage/store.ts'
import type { Rooms } from './rooms.ts'
import type { RoomServices } from './services.ts'

const HEARTBEAT_MS = 2000
const DAY_MS = 86_400_000
/** Deleting holds up every room of a server on SQLite, so it goes in small steps. */
const EXPIRED_AT_ONCE = 10

/** Starts the periodic work: expiry, polls and heartbeats. The function returned stops it. */
export function startUpkeep(
  rooms: Rooms,
  { store, log }: RoomServices,
  expireDays?: number,
): () => Promise<void> {
  let isStopped = false

  async function sweep(): Promise<void> {
    for (const room of rooms.loaded()) await room.touch()
    const { now, jump } = await store.readClock()
    await store.saveClock()
    if (expireDays === undefined) return
    if (jump !== 0) {
      const days = Math.round(jump / DAY_MS)
      log.warn({ days }, 'The clock has jumped, or no server was running. Rooms do not age by that')
    }
    // The stored time of a room's last use may be up to two touches old.
    const usedBefore = now - expireDays * DAY_MS - 2 * TOUCH_MS
    while (!isStopped) {
      const count = await store.expire(usedBefore, EXPIRED_AT_ONCE)
      if (count === 0) return
      log.info({ rooms: count }, 'Idle rooms were deleted')
      await yieldToOthers()
    }
  }

  /** Finds commits whose notes were lost. */
  async function poll(sharing: Sharing): Promise<void> {
    const loaded = rooms.loaded()
    if (loaded.length === 0) return
    const positions = await sharing.readPositions(loaded.map(({ id }) => id))
    for (const room of loaded) room.compareWith(positions.get(room.id))
  }

  const repeat = (ms: number, failure: string, task: () => Promise<void>): (() => Promise<void>) =>
    every(ms, () => task().catch((error) => log.warn({ err: error }, failure)))
  const { sharing } = store
  const stops = [repeat(TOUCH_MS, 'Idle rooms could not be expired', sweep)]
  if (sharing) {
    sharing.relay.connect()
    stops.push(
      repeat(HEARTBEAT_MS, 'The database could not be polled', () => poll(sharing)),
      // On its own timer, so that a slow poll does not make this server seem dead.
      every(HEARTBEAT_MS, async () => {
        for (const room of rooms.all()) room.heartbeat()
      }),
    )
  }
  return async () => {
    isStopped = true
    await Promise.all(stops.map((stop) => stop()))
  }
}

/** Runs a task now and then again and again, never twice at once. Stopping waits for it. */
function every(ms: number, task: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | null = null
  const run = (): void => {
    running ??= task().finally(() => {
      running = null
    })
  }
  const timer = setInterval(run, ms).unref()
  run()
  return async () => {
    clearInterval(timer)
    await running
  }
}
