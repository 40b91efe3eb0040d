import * as v from 'valibot'
import type { EditName } from '../../common/document/edit.ts'
import type { Limits } from '../../common/protocol/limits.ts'
import {
  PROTOCOL_VERSION,
  type RefusalReason,
  type RejoinReason,
} from '../../common/protocol/messages.ts'
import { profileSchema } from '../../common/protocol/profile.ts'
import type { Answer, Requests } from '../../common/protocol/requests.ts'
import type { KnownKeys } from '../../common/protocol/rules.ts'
import { Bucket } from '../limits/bucket.ts'
import type { Peer } from '../rooms/people/members.ts'
import { listHistory, readEpoch, runVersionCommand } from '../rooms/requests/history.ts'
import { runHostCommand } from '../rooms/requests/host.ts'
import type { RequestContext, RequestMode } from '../rooms/requests/request.ts'
import type { Reply, Room } from '../rooms/room.ts'
import type { Lease, Rooms } from '../rooms/rooms.ts'
import type { ReverseProxy } from './reverse-proxy.ts'
import {
  epochSchema,
  hostSchema,
  joinSchema,
  presenceSchema,
  protocolSchema,
  pushSchema,
  versionCommandSchema,
} from './schemas.ts'
import {
  type ClientSocket,
  dropWhenBehind,
  limitConnections,
  type SocketServer,
} from './socket-server.ts'

export function serveSockets(
  io: SocketServer,
  rooms: Rooms,
  limits: Limits,
  proxy: ReverseProxy,
): void {
  const hasPlaceFor = limitConnections(limits, proxy)
  io.on('connection', (socket) => {
    const peer = new SocketPeer(socket, rooms, limits)
    if (hasPlaceFor(socket)) peer.listen()
    else peer.dismiss('flood')
  })
}

/** Parses one socket's messages, keeps them to their rates, and passes them to the room it joins. */
class SocketPeer implements Peer {
  readonly id: string
  private readonly requests: Bucket
  private lease: Lease | null = null
  private isDismissed = false

  constructor(
    private readonly socket: ClientSocket,
    private readonly rooms: Rooms,
    private readonly limits: Limits,
  ) {
    this.requests = new Bucket(limits.requests)
    this.id = socket.id
  }

  listen(): void {
    const { socket, limits } = this
    const messages = new Bucket(limits.messages)
    const pushBytes = new Bucket(limits.pushBytes)
    const presence = new Bucket(limits.presence)
    const historyBytes = new Bucket(limits.historyBytes)
    const joinDeadline = setTimeout(() => socket.conn.close(), limits.joinSeconds * 1000)
    dropWhenBehind(socket, limits.unreadBytes)

    socket.onAny(() => messages.take() || this.dismiss('flood'))
    socket.on('join', (message, reply) => {
      if (typeof reply !== 'function') return
      const reason = this.join(message, (answer) => {
        if (answer.type === 'welcome') clearTimeout(joinDeadline)
        reply(answer)
      })
      if (reason) reply({ type: 'refusal', reason })
    })
    socket.on('push', (message) => {
      const { success, output } = v.safeParse(pushSchema, message)
      if (!pushBytes.take(success ? output.update.length : 0)) this.dismiss('flood')
      this.room?.push(this, success ? output : null)
    })
    socket.on('presence', (message) => {
      const { success, output } = v.safeParse(presenceSchema, message)
      if (success && presence.take()) this.room?.setPresence(this, output)
    })
    socket.on('profile', (message) => {
      const { success, output } = v.safeParse(profileSchema, message)
      if (success && this.requests.take()) this.room?.setProfile(this, output)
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
      clearTimeout(joinDeadline)
      await this.lease?.room.leave(this)
      await this.lease?.release()
    })
  }

  askToRejoin(reason: RejoinReason, edit?: EditName): void {
    // Other people's edits cause new epochs, so the join that follows one is free.
    if (reason === 'new-epoch') this.requests.spend(-1)
    this.socket.emit('rejoin', reason, ...(edit ? [edit] : []))
  }

  tellKeys(keys: KnownKeys): void {
    this.socket.emit('keys', keys)
  }

  dismiss(reason: RefusalReason): void {
    if (this.isDismissed) return
    this.isDismissed = true
    this.socket.emit('dismiss', reason)
    // An answer that is on its way still goes out first.
    setImmediate(() => this.socket.disconnect(true))
  }

  private get room(): Room | undefined {
    return this.isDismissed ? undefined : this.lease?.room
  }

  /** Returns the reason if the join is refused before it reaches the room. */
  private join(message: unknown, reply: Reply): RefusalReason | null {
    if (this.isDismissed || !this.requests.take()) return 'flood'
    if (v.is(protocolSchema, message) && message.protocol !== PROTOCOL_VERSION) return 'protocol'
    const { success, output: request } = v.safeParse(joinSchema, message)
    if (!success || (this.lease && this.lease.room.id !== request.room)) return 'malformed'
    this.lease ??= this.rooms.lease(request.room)
    void this.lease.room.join(this, request, reply)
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
      const answer = this.room?.ask(this, mode, (context) => carryOut(context, output))
      return answer ?? { failure: 'forbidden' }
    }
    this.socket.on(name, async (message, reply) => {
      if (typeof reply === 'function') reply(await ask(message))
    })
  }
}
