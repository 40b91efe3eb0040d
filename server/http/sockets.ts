import type { Server as HttpServer, IncomingMessage } from 'node:http'
import { Server } from 'socket.io'
import { Decoder, Encoder } from 'socket.io-parser'
import * as v from 'valibot'
import type { EditName } from '../../common/document/edit.ts'
import { bytesSchema } from '../../common/document/edit-schema.ts'
import { count, word } from '../../common/protocol/fields.ts'
import { enteringSchema, groupsSchema, membershipSchema } from '../../common/protocol/groups.ts'
import { lessonSchema } from '../../common/protocol/lesson.ts'
import type { Limits } from '../../common/protocol/limits.ts'
import {
  PROTOCOL_VERSION,
  type RefusalReason,
  type RejoinReason,
} from '../../common/protocol/messages.ts'
import { PartStore } from '../../common/protocol/pieces/part-store.ts'
import { presenceSchema } from '../../common/protocol/presence.ts'
import { profileSchema } from '../../common/protocol/profile.ts'
import { sizeOfReport } from '../../common/protocol/program.ts'
import {
  type Answer,
  hostSchema,
  joinSchema,
  type Requests,
  versionCommandSchema,
} from '../../common/protocol/requests.ts'
import type { KnownKeys } from '../../common/protocol/rules.ts'
import { version } from '../../package.json'
import { Bucket, Buckets } from '../limits/bucket.ts'
import { runGroupsCommand } from '../rooms/groups/commands.ts'
import { runHostCommandWithGroups } from '../rooms/groups/hosting.ts'
import {
  enterGroup,
  listMemberships,
  opensMainRoom,
  runMembershipCommand,
} from '../rooms/groups/membership.ts'
import { encodedProgressSchema, readOverview } from '../rooms/groups/overview.ts'
import type { Reply } from '../rooms/joining.ts'
import type { Peer } from '../rooms/people/members.ts'
import { listHistory, readEpoch, runVersionCommand } from '../rooms/requests/history.ts'
import { readQuestionMaze, readResults, runLessonCommand } from '../rooms/requests/lesson.ts'
import type { Handled, RequestContext, RequestMode } from '../rooms/requests/request.ts'
import type { Room } from '../rooms/room.ts'
import type { Lease, Rooms } from '../rooms/rooms.ts'
import type { ReverseProxy } from './reverse-proxy.ts'
import { type ClientSocket, isReply, type SocketServer, Wire, type WireAllowance } from './wire.ts'

/** The one field that every version of the protocol has. */
const protocolSchema = v.object({ protocol: v.number() })
const base64 = v.pipe(
  v.string(),
  v.transform((text) => Buffer.from(text, 'base64')),
)
const pushSchema = v.object({
  epoch: word,
  update: v.union([base64, bytesSchema]),
  shape: v.optional(word),
  seen: v.optional(count),
})

export function createSocketServer(
  http: HttpServer,
  limits: Limits,
  proxy: ReverseProxy,
  hasRoom: (id: string) => Promise<boolean>,
): SocketServer {
  /** socket.io closes a connection whose decoder throws. */
  class ShortTextDecoder extends Decoder {
    override add(chunk: unknown): void {
      if (typeof chunk === 'string' && chunk.length > limits.textBytes) throw new Error('Too long')
      super.add(chunk)
    }
  }

  /** Another site's page may use the library, if it has been given a room's link. */
  const namesRoom = async ({ url = '' }: IncomingMessage): Promise<boolean> => {
    const id = new URLSearchParams(url.split('?')[1]).get('room')
    return id !== null && hasRoom(id).catch(() => false)
  }

  return new Server(http, {
    serveClient: false,
    parser: { Encoder, Decoder: ShortTextDecoder },
    maxHttpBufferSize: limits.messageBytes,
    connectTimeout: limits.joinSeconds * 1000,
    // Together they bound how long a silently dead connection can pass for a live one.
    pingInterval: 10_000,
    pingTimeout: 20_000,
    // A sandboxed embed has no origin, and must still be able to poll where websockets are blocked.
    cors: { origin: 'null' },
    // socket.io's `cors` option does not guard websockets.
    allowRequest: async (request, decide) =>
      decide(null, proxy.isSameOrigin(request) || (await namesRoom(request))),
  })
}

export function serveSockets(
  io: SocketServer,
  rooms: Rooms,
  limits: Limits,
  proxy: ReverseProxy,
  newRooms: Buckets,
): void {
  const connects = new Buckets(limits.connects)
  const parts = new PartStore(limits.partBytes)
  const reused = new Buckets(limits.reusedBytes)
  const open = new Map<string, number>()
  io.on('connection', (socket) => {
    const address = proxy.addressOf(socket.request)
    const peer = new SocketPeer(socket, rooms, limits, {
      parts,
      reusedBytes: () => reused.of(address),
      mayCreate: (count) => newRooms.of(address).take(count),
    })
    const held = open.get(address) ?? 0
    const hasPlace = held < limits.connectionsAnAddress && connects.of(address).take()
    if (!hasPlace) return peer.dismiss('flood')
    open.set(address, held + 1)
    socket.once('disconnect', () => {
      const left = (open.get(address) ?? 1) - 1
      if (left > 0) open.set(address, left)
      else open.delete(address)
    })
    peer.listen()
  })
}

/** What all the connections of one address share. */
interface AddressAllowance extends Omit<WireAllowance, 'takePush'> {
  /** Whether it may make so many more rooms. */
  mayCreate(count: number): boolean
}

/** Parses one socket's messages, keeps them to their rates, and passes them to the room it joins. */
class SocketPeer implements Peer {
  readonly id: string
  private readonly requests: Bucket
  private readonly pushBytes: Bucket
  private readonly wire: Wire
  private lease: Lease | null = null
  private isDismissed = false

  constructor(
    private readonly socket: ClientSocket,
    private readonly rooms: Rooms,
    private readonly limits: Limits,
    private readonly shared: AddressAllowance,
  ) {
    this.pushBytes = new Bucket(limits.pushBytes)
    this.wire = new Wire(socket, limits, { ...shared, takePush: (bytes) => this.takePush(bytes) })
    this.requests = new Bucket(limits.requests)
    this.id = socket.id
  }

  listen(): void {
    const { socket, limits, wire } = this
    const messages = new Bucket(limits.messages)
    const presence = new Bucket(limits.presence)
    const reportBytes = new Bucket(limits.reportBytes)
    const historyBytes = new Bucket(limits.historyBytes)
    const joinDeadline = setTimeout(() => socket.conn.close(), limits.joinSeconds * 1000)

    socket.onAny(() => messages.take() || this.dismiss('flood'))
    socket.on('join', (message, reply) => {
      if (!isReply(reply)) return
      const reason = this.join(message, (answer) => {
        if (answer.type === 'welcome') clearTimeout(joinDeadline)
        wire.send(answer, reply)
      })
      if (reason)
        wire.send({ type: 'refusal', reason, ...(reason === 'protocol' && { version }) }, reply)
    })
    socket.on('push', (message) => {
      const opened = wire.open(message)
      const { success, output } = v.safeParse(pushSchema, opened)
      // One that came in pieces has been charged already.
      if (success && opened === message) this.takePush(output.update.length)
      this.room?.push(this, success ? output : null)
    })
    socket.on('presence', (message) => {
      const { success, output } = v.safeParse(presenceSchema, message)
      if (!success || !presence.take()) return
      if (!output.report || reportBytes.take(sizeOfReport(output.report)))
        this.room?.setPresence(this, output)
    })
    socket.on('profile', (message) => {
      const { success, output } = v.safeParse(profileSchema, message)
      if (success && this.requests.take()) this.room?.setProfile(this, output)
    })

    this.answer('host', 'write', hostSchema, runHostCommandWithGroups)
    this.answer('version', 'write', versionCommandSchema, runVersionCommand)
    this.answer('lesson', 'tick', lessonSchema, runLessonCommand)
    this.answer('questionMaze', 'read', word, (context, question) =>
      readQuestionMaze(context, question, historyBytes),
    )
    this.answer('results', 'read', word, readResults)
    this.answer('settle', 'read', v.null(), async () => ({ value: null }))
    this.answer('history', 'read', v.null(), listHistory)
    this.answer('epoch', 'read', count, (context, number) =>
      readEpoch(context, number, historyBytes),
    )
    this.answer('groups', 'write', groupsSchema, (context, command) =>
      runGroupsCommand(context, command, this.shared.mayCreate),
    )
    this.answer('enterGroup', 'tick', enteringSchema, enterGroup)
    this.answer('membership', 'watch', membershipSchema, runMembershipCommand)
    this.answer('opensMainRoom', 'watch', word, opensMainRoom)
    this.answer('memberships', 'watch', v.null(), listMemberships)
    this.answer('overview', 'watch', encodedProgressSchema, (context, progress) =>
      readOverview(context, progress, historyBytes),
    )

    socket.on('disconnect', async () => {
      clearTimeout(joinDeadline)
      await this.lease?.room.leave(this)
      await this.lease?.release()
    })
  }

  askToRejoin(reason: RejoinReason, edit?: EditName): void {
    // Other people's edits cause new epochs, so the join that follows one is free.
    if (reason === 'new-epoch') this.requests.spend(-1)
    this.wire.sendInOrder(() => this.socket.emit('rejoin', reason, ...(edit ? [edit] : [])))
  }

  tellKeys(keys: KnownKeys): void {
    this.wire.sendInOrder(() => this.socket.emit('keys', keys))
  }

  dismiss(reason: RefusalReason): void {
    if (this.isDismissed) return
    this.isDismissed = true
    this.wire.clear()
    this.socket.emit('dismiss', reason)
    // An answer that is on its way still goes out first.
    setImmediate(() => this.socket.disconnect(true))
  }

  private get room(): Room | undefined {
    return this.isDismissed ? undefined : this.lease?.room
  }

  private takePush(bytes: number): boolean {
    const isAllowed = this.pushBytes.take(bytes)
    if (!isAllowed) this.dismiss('flood')
    return isAllowed
  }

  /** Returns the reason if the join is refused before it reaches the room. */
  private join(message: unknown, reply: Reply): RefusalReason | null {
    if (this.isDismissed || !this.requests.take()) return 'flood'
    if (v.is(protocolSchema, message) && message.protocol !== PROTOCOL_VERSION) return 'protocol'
    const { success, output: request } = v.safeParse(joinSchema, message)
    if (!success || (this.lease && this.lease.room.id !== request.room)) return 'malformed'
    this.lease ??= this.rooms.lease(request.room)
    void this.lease.room.join(this, request, (answer) => {
      if (answer.type === 'welcome') {
        this.wire.acceptParcels(answer.author)
        this.wire.dropWaitingFrames()
      }
      reply(answer)
    })
    return null
  }

  private answer<Message>(
    name: keyof Requests,
    mode: RequestMode,
    schema: v.GenericSchema<unknown, Message>,
    carryOut: (context: RequestContext, message: Message) => Promise<Handled<unknown>>,
  ): void {
    const ask = async (message: unknown): Promise<Answer<unknown>> => {
      if (!this.requests.take()) return { failure: 'too-fast' }
      const { success, output } = v.safeParse(schema, message)
      if (!success) return { failure: 'malformed' }
      const answer = this.room?.ask(this, mode, (context) => carryOut(context, output))
      return answer ?? { failure: 'forbidden' }
    }
    this.socket.on(name, async (message, reply) => {
      if (isReply(reply)) this.wire.send(await ask(message), reply)
    })
  }
}
