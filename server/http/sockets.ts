import * as v from 'valibot'
import type { Limits } from '../../common/protocol/limits.ts'
import { PROTOCOL_VERSION, type RefusalReason } from '../../common/protocol/messages.ts'
import { profileSchema } from '../../common/protocol/profile.ts'
import type { Answer, Requests } from '../../common/protocol/requests.ts'
import { Bucket } from '../limits/bucket.ts'
import type { Peer } from '../rooms/people/members.ts'
import { listHistory, readEpoch, runVersionCommand } from '../rooms/requests/history.ts'
import { runHostCommand } from '../rooms/requests/host.ts'
import type { RequestContext, RequestMode } from '../rooms/requests/request.ts'
import type { Reply } from '../rooms/room.ts'
import type { Lease, Rooms } from '../rooms/rooms.ts'
import type { Front } from './reverse-proxy.ts'
import {
  epochSchema,
  hostSchema,
  joinSchema,
  presenceSchema,
  pushSchema,
  versionCommandSchema,
  versionSchema,
} from './schemas.ts'
import {
  type ClientSocket,
  countAddresses,
  dropWhenBehind,
  type SocketServer,
} from './socket-server.ts'

export function serveSockets(io: SocketServer, rooms: Rooms, limits: Limits, front: Front): void {
  const hasPlaceFor = countAddresses(limits, front)
  io.on('connection', (socket) => {
    if (hasPlaceFor(socket)) new Visit(socket, rooms, limits).listen()
    else dismiss(socket, 'flood')
  })
}

function dismiss(socket: ClientSocket, reason: RefusalReason): void {
  socket.emit('dismiss', reason)
  // An answer that is on its way still goes out first.
  setImmediate(() => socket.disconnect(true))
}

/** Carries one socket's messages to the room that it joins. */
class Visit {
  private readonly peer: Peer
  private readonly requests: Bucket
  private readonly deadline: NodeJS.Timeout
  private held: (Lease & { id: string }) | null = null
  private isDismissed = false

  constructor(
    private readonly socket: ClientSocket,
    private readonly rooms: Rooms,
    private readonly limits: Limits,
  ) {
    this.requests = new Bucket(limits.requests)
    this.deadline = setTimeout(() => socket.conn.close(), limits.joinSeconds * 1000)
    this.peer = {
      id: socket.id,
      askToRejoin: (reason, edit) => {
        // Other people's edits cause new epochs, so the join that follows one is free.
        if (reason === 'new-epoch') this.requests.spend(-1)
        socket.emit('rejoin', reason, ...(edit ? [edit] : []))
      },
      tellKeys: (keys) => socket.emit('keys', keys),
      dismiss: (reason) => this.dismiss(reason),
    }
  }

  listen(): void {
    const { socket, limits, peer } = this
    const messages = new Bucket(limits.messages)
    const pushBytes = new Bucket(limits.pushBytes)
    const presence = new Bucket(limits.presence)
    const historyBytes = new Bucket(limits.historyBytes)
    dropWhenBehind(socket, limits.unreadBytes)

    socket.onAny(() => messages.take() || this.dismiss('flood'))
    socket.on('join', (message, reply) => {
      if (typeof reply === 'function') this.join(message, reply as Reply)
    })
    socket.on('push', (message) => {
      const { success, output } = v.safeParse(pushSchema, message)
      if (!pushBytes.take(success ? output.update.length : 0)) this.dismiss('flood')
      this.room?.push(peer, success ? output : null)
    })
    socket.on('presence', (message) => {
      const { success, output } = v.safeParse(presenceSchema, message)
      if (success && presence.take()) this.room?.setPresence(peer, output)
    })
    socket.on('profile', (message) => {
      const { success, output } = v.safeParse(profileSchema, message)
      if (success && this.requests.take()) this.room?.setProfile(peer, output)
    })

    this.answer('host', 'write', hostSchema, runHostCommand)
    this.answer('version', 'write', versionCommandSchema, runVersionCommand)
    this.answer('history', 'read', v.null(), listHistory)
    this.answer('epoch', 'read', epochSchema, async (context, number) => {
      if (historyBytes.isEmpty) return { failure: 'too-fast' }
      const answer = await readEpoch(context, number)
      if ('value' in answer) historyBytes.spend(answer.value.length)
      return answer
    })

    socket.on('disconnect', async () => {
      clearTimeout(this.deadline)
      await this.held?.room.leave(peer)
      await this.held?.release()
    })
  }

  private get room(): Lease['room'] | undefined {
    return this.isDismissed ? undefined : this.held?.room
  }

  private join(message: unknown, reply: Reply): void {
    const reason = this.startJoin(message, (answer) => {
      if (answer.type === 'welcome') clearTimeout(this.deadline)
      reply(answer)
    })
    if (reason) reply({ type: 'refusal', reason })
  }

  private startJoin(message: unknown, reply: Reply): RefusalReason | null {
    if (this.isDismissed || !this.requests.take()) return 'flood'
    if (v.is(versionSchema, message) && message.protocol !== PROTOCOL_VERSION) return 'protocol'
    const { success, output: request } = v.safeParse(joinSchema, message)
    if (!success || (this.held && this.held.id !== request.room)) return 'malformed'
    this.held ??= { ...this.rooms.lease(request.room), id: request.room }
    void this.held.room.join(this.peer, request, reply)
    return null
  }

  private answer<Message>(
    name: keyof Requests,
    mode: RequestMode,
    schema: v.GenericSchema<unknown, Message>,
    carryOut: (context: RequestContext, message: Message) => Promise<Answer<unknown>>,
  ): void {
    const ask = async (message: unknown): Promise<Answer<unknown>> => {
      if (!this.requests.take()) return { failure: 'too-fast' }
      const { success, output } = v.safeParse(schema, message)
      if (!success) return { failure: 'malformed' }
      const answer = this.room?.ask(this.peer, mode, (context) => carryOut(context, output))
      return answer ?? { failure: 'forbidden' }
    }
    this.socket.on(name, async (message, reply) => {
      if (typeof reply === 'function') reply(await ask(message))
    })
  }

  private dismiss(reason: RefusalReason): void {
    if (this.isDismissed) return
    this.isDismissed = true
    dismiss(this.socket, reason)
  }
}
