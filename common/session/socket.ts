import { io, type Socket } from 'socket.io-client'
import type { ClientMessages, ServerMessages } from '../protocol/messages.ts'
import type { RoomAddress } from '../protocol/rules.ts'

export type RoomSocket = Socket<ServerMessages, ClientMessages>
export type RoomPlace = Pick<RoomAddress, 'origin' | 'room'>

/** A connection's time limits. Tests shorten them. */
export interface Timing {
  /** How long the server may leave the page unanswered before the page counts as offline. */
  readonly silenceMs: number
  /** The longest pause between two attempts to connect or to join. */
  readonly retryMs: number
  /** How long a request for a websocket may go unanswered before polling is tried. */
  readonly upgradeMs: number
}

export const DEFAULT_TIMING: Timing = { silenceMs: 4000, retryMs: 3000, upgradeMs: 3000 }
export const FIRST_RETRY_MS = 250
/** Polling is the last resort, so it is given long enough for a very slow line. */
const POLLING_MS = 15_000

/**
 * A socket that is not yet connected. `onFailure` is called when no transport has got through.
 *
 * It begins with a websocket, which saves round trips. socket.io turns to polling if that is refused,
 * but not if a filter leaves it unanswered. So the attempt after such a one begins by polling.
 */
export function createSocket(
  { origin, room }: RoomPlace,
  timing: Timing,
  onFailure: () => void,
): RoomSocket {
  const socket: RoomSocket = io(origin, {
    query: { room },
    forceNew: true,
    autoConnect: false,
    tryAllTransports: true,
    reconnectionDelay: Math.min(FIRST_RETRY_MS, timing.retryMs),
    reconnectionDelayMax: timing.retryMs,
  })
  const manager = socket.io
  let isPollingFirst = false
  const choose = (pollingFirst: boolean): void => {
    isPollingFirst = pollingFirst
    manager.opts.transports = pollingFirst ? ['polling', 'websocket'] : ['websocket', 'polling']
    manager.timeout(pollingFirst ? POLLING_MS : timing.upgradeMs)
  }
  choose(false)
  manager.on('open', () => choose(false))
  socket.on('connect_error', ({ message }) => {
    const isUnanswered = message === 'timeout'
    // engine.io would keep the attempt until it is answered, and it holds up a browser's next one.
    if (isUnanswered) manager.engine.transport.close()
    choose(isUnanswered && !isPollingFirst)
    if (!isPollingFirst) onFailure()
  })
  return socket
}
