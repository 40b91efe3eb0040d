import { createHash } from 'node:crypto'
import type { Server, Socket } from 'socket.io'
import * as v from 'valibot'
import { between, bytesSchema } from '../../common/document/edit-schema.ts'
import { sum } from '../../common/numbers.ts'
import { count, word } from '../../common/protocol/fields.ts'
import type { Limits } from '../../common/protocol/limits.ts'
import type { ClientMessages, Frame, ServerMessages } from '../../common/protocol/messages.ts'
import { Inbox } from '../../common/protocol/pieces/inbox.ts'
import { Outbox } from '../../common/protocol/pieces/outbox.ts'
import {
  type Envelope,
  MAX_PART_BYTES,
  type Offer,
  type Wrapped,
  wrap,
} from '../../common/protocol/pieces/parcel.ts'
import type { PartStore } from '../../common/protocol/pieces/part-store.ts'
import type { Bucket } from '../limits/bucket.ts'

/** Nothing that arrives can be trusted to have its declared type. */
type Untrusted = Record<keyof ClientMessages, (message: unknown, reply: unknown) => void>

export type SocketServer = Server<Untrusted, ServerMessages, object, { wire?: Wire }>
export type ClientSocket = Socket<Untrusted, ServerMessages, object, { wire?: Wire }>

/** The only large thing that a page sends is the update of a push. */
const offerSchema = v.object({
  field: v.literal('update'),
  isBytes: v.literal(true),
  parts: v.array(v.strictTuple([word, between(1, MAX_PART_BYTES)])),
})
const pieceSchema = v.strictTuple([count, count, bytesSchema])
const envelopeSchema = v.looseObject({ parcels: v.strictTuple([v.literal('update')]) })
const NOTHING: Offer = { field: 'update', isBytes: true, parts: [] }

export function isReply(value: unknown): value is (answer?: unknown) => void {
  return typeof value === 'function'
}

export function wrapMessage<Message extends object>(message: Message): Wrapped<Message> {
  return wrap(message, (bytes) => createHash('sha256').update(bytes).digest())
}

/** What a wire may use of the server. */
export interface WireAllowance {
  readonly parts: PartStore
  /** Charges for a push of that size. False if it is too much. */
  takePush(bytes: number): boolean
  /** Its address's allowance for bytes that are taken from `parts`. */
  reusedBytes(): Bucket
}

/** Carries one socket's messages in order, the large ones in pieces, and drops a reader who lags. */
export class Wire {
  private readonly outbox: Outbox
  private inbox: Inbox | null = null

  constructor(
    private readonly socket: ClientSocket,
    private readonly limits: Limits,
    private readonly allowance: WireAllowance,
  ) {
    socket.data.wire = this
    this.outbox = new Outbox({
      offer: (offer, reply) => socket.emit('offer', offer, reply),
      piece: (piece, reply) => socket.emit('piece', piece, reply),
      probe: (reply) => socket.emit('probe', reply),
    })
    socket.on('probe', (reply) => isReply(reply) && reply())
    socket.on('offer', (message, reply) => {
      const held = this.takeOffer(message)
      if (isReply(reply)) reply(held)
    })
    socket.on('piece', (message, reply) => {
      if (v.is(pieceSchema, message)) this.inbox?.takePiece(message)
      if (isReply(reply)) reply()
    })
    socket.on('disconnect', () => {
      this.clear()
      this.inbox?.close()
    })
    this.dropWhenSocketLags()
  }

  /** Whether a message that is written straight to the socket would overtake nothing. */
  get isIdle(): boolean {
    return this.outbox.isEmpty
  }

  /** Until it has joined a room, a connection gets no memory for pieces. */
  acceptParcels(author: string): void {
    this.inbox ??= new Inbox(this.allowance.parts, author)
  }

  /** A push together with the update that went ahead of it. Null if some of that is missing. */
  open(message: unknown): unknown {
    return v.is(envelopeSchema, message) ? (this.inbox?.open(message) ?? null) : message
  }

  send(message: object, reply: (envelope: unknown) => void): void {
    this.queue(wrapMessage(message), reply)
  }

  sendFrame(frame: Wrapped<Frame>): void {
    this.queue(frame, (envelope) => this.socket.emit('frame', envelope), true)
  }

  /** For a reader who is about to be sent all that they hold. */
  dropWaitingFrames(): void {
    this.outbox.dropDispensable()
  }

  sendInOrder(emit: () => void): void {
    this.outbox.sendInOrder(emit)
  }

  /** Gives up what has not been sent. */
  clear(): void {
    this.outbox.clear()
  }

  private queue<Message>(
    wrapped: Wrapped<Message>,
    deliver: (envelope: Envelope<Message>) => void,
    isFrame = false,
  ): void {
    // Checked first, so that one large message never drops a reader who is keeping up.
    if (this.outbox.backlogBytes > this.limits.unreadBytes) this.drop()
    else if (this.socket.connected) this.outbox.send(wrapped, deliver, isFrame)
  }

  /** It is charged at once, since its pieces take memory whether or not a push follows them. */
  private takeOffer(message: unknown): readonly number[] {
    const { inbox, allowance, limits } = this
    if (!inbox) return []
    const offer = v.is(offerSchema, message) ? message : NOTHING
    const bytes = offer.parts.reduce((total, [, size]) => total + size, 0)
    if (bytes > limits.messageBytes || !allowance.takePush(bytes)) return inbox.takeOffer(NOTHING)
    const reused = allowance.reusedBytes()
    const held = inbox.takeOffer(offer, !reused.isEmpty)
    reused.spend(sum(held))
    return held
  }

  /** Small frames go past the outbox, and socket.io queues those without bound. */
  private dropWhenSocketLags(): void {
    const { conn } = this.socket
    let queued = 0
    conn.on('flush', () => {
      queued = 0
    })
    conn.on('packetCreate', ({ data }: { data?: string | Uint8Array }) => {
      if (queued > this.limits.unreadBytes) this.drop()
      queued += data?.length ?? 0
    })
  }

  /** Cuts the transport, so that the page connects again by itself and catches up in one step. */
  private drop(): void {
    this.socket.conn.close(true)
  }
}
