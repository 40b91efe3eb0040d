import type { Server as HttpServer, IncomingMessage } from 'node:http'
import { Server, type Socket } from 'socket.io'
import * as v from 'valibot'
import { bytesSchema } from '../../common/document/edit-schema.ts'
import { profileSchema } from '../../common/profile.ts'
import {
  type ClientMessages,
  MAX_MESSAGE_BYTES,
  PROTOCOL_VERSION,
  type RefusalReason,
  type ServerMessages,
} from '../../common/protocol.ts'
import type { Broadcast, Peer, Reply } from '../rooms/peer.ts'
import type { Lease, Rooms } from '../rooms/rooms.ts'
import { joinSchema, presenceSchema, versionSchema } from './messages.ts'

/** Nothing that arrives can be trusted to have its declared type. */
type Untrusted = Record<keyof ClientMessages, (message: unknown, reply: unknown) => void>

export type SocketServer = Server<Untrusted, ServerMessages>

export function createSocketServer(http: HttpServer): SocketServer {
  return new Server(http, {
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    // Together they bound how long a silently dead connection can pass for a live one.
    pingInterval: 10_000,
    pingTimeout: 20_000,
    // socket.io's `cors` option does not guard websockets.
    allowRequest: (request, decide) => decide(null, isSameOrigin(request)),
  })
}

/** Programs other than browsers send no origin. */
function isSameOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin === undefined || (URL.canParse(origin) && new URL(origin).host === host)
}

export function broadcastOver(io: SocketServer): Broadcast {
  return (peers, frame) => {
    io.to(peers.map(({ id }) => id)).emit('frame', frame)
  }
}

/** Carries one socket's messages to the room that it joins. */
export function serveSocket(socket: Socket<Untrusted, ServerMessages>, rooms: Rooms): void {
  const peer: Peer = { id: socket.id, askToRejoin: (reason) => socket.emit('rejoin', reason) }
  let held: (Lease & { id: string }) | null = null

  socket.on('join', (message, callback) => {
    if (typeof callback !== 'function') return
    const reply = callback as Reply
    const refuse = (reason: RefusalReason): void => reply({ type: 'refusal', reason })
    if (v.is(versionSchema, message) && message.protocol !== PROTOCOL_VERSION) {
      return refuse('protocol')
    }
    const { success, output: request } = v.safeParse(joinSchema, message)
    if (!success || (held && held.id !== request.room)) return refuse('malformed')
    held ??= { ...rooms.lease(request.room), id: request.room }
    void held.room.join(peer, request, reply)
  })

  socket.on('push', (message) => {
    held?.room.push(peer, v.is(bytesSchema, message) ? message : new Uint8Array())
  })

  socket.on('presence', (message) => {
    const { success, output } = v.safeParse(presenceSchema, message)
    if (success) held?.room.setPresence(peer, output)
  })

  socket.on('profile', (message) => {
    const { success, output } = v.safeParse(profileSchema, message)
    if (success) held?.room.setProfile(peer, output)
  })

  socket.on('disconnect', async () => {
    await held?.room.leave(peer)
    await held?.release()
  })
}
