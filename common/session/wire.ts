import { batch, signal } from '@preact/signals-core'
import { digest } from 'lib0/hash/sha256'
import { Inbox } from '../protocol/pieces/inbox.ts'
import { Outbox } from '../protocol/pieces/outbox.ts'
import { type Envelope, nameParts, wrap } from '../protocol/pieces/parcel.ts'
import { PartStore } from '../protocol/pieces/part-store.ts'
import type { Transfer } from '../protocol/pieces/transfer.ts'
import type { RoomSocket } from './socket.ts'

/** Holds the largest epoch. */
const KEPT_PART_BYTES = 48_000_000
const SLOW_TO_HASH_BYTES = 500_000
const SLICE_MS = 20

/** Each shows that the link carries bytes both ways. */
export interface WireListener {
  /** Something of a large message has arrived. */
  onPiece(): void
  /** The server has answered something that was sent. */
  onAnswer(): void
}

/** A page's end of a socket: it sends messages in order, and takes and sends the large ones in pieces. */
export class Wire {
  /** How far the large messages in each direction have got, while there are any. */
  readonly receiving = signal<Transfer | null>(null)
  readonly sending = signal<Transfer | null>(null)
  private readonly parts = new PartStore(KEPT_PART_BYTES)
  private inbox = new Inbox(this.parts)
  private outbox = this.createOutbox()
  /** Messages on their way to the outbox. The first is being hashed, which takes 20 ms a megabyte. */
  private unsent: Iterator<void>[] = []
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(
    private readonly socket: RoomSocket,
    private readonly listener: WireListener,
  ) {
    const notePiece = (): void => {
      listener.onPiece()
      this.showTransfers()
    }
    socket.on('probe', (reply) => reply())
    socket.on('offer', (offer, reply) => {
      reply(this.inbox.takeOffer(offer))
      notePiece()
    })
    socket.on('piece', ([part, offset, bytes], reply) => {
      // Browsers receive an ArrayBuffer, whatever the types say.
      this.inbox.takePiece([part, offset, new Uint8Array(bytes)])
      reply()
      notePiece()
    })
  }

  /** Calls `deliver` to send the envelope, once all that goes ahead of it has left. */
  send<Message extends object>(
    message: Message,
    deliver: (envelope: Envelope<Message>) => void,
  ): void {
    this.unsent.push(this.sendSteps(message, deliver))
    if (this.unsent.length === 1) this.continueSending()
  }

  open<Message>(envelope: Envelope<Message>): Message {
    const message = this.inbox.open(envelope)
    if (!message) throw new Error('A message came without all of its pieces.')
    if (envelope.parcels) this.showTransfers()
    return message
  }

  /** Gives up what has not left in full. */
  clear(): void {
    this.dropUnsent()
    this.outbox.clear()
    this.showTransfers()
  }

  /** For the next connection. It keeps the parts of what was cut off. */
  restart(): void {
    this.inbox.close()
    this.inbox = new Inbox(this.parts)
    this.dropUnsent()
    this.outbox.clear()
    this.outbox = this.createOutbox()
    this.showTransfers()
  }

  private *sendSteps<Message extends object>(
    message: Message,
    deliver: (envelope: Envelope<Message>) => void,
  ): Generator<void> {
    for (const value of Object.values(message)) {
      if (!(value instanceof Uint8Array) || value.length < SLOW_TO_HASH_BYTES) continue
      let end = 0
      for (const _part of nameParts(value, digest)) {
        if (performance.now() < end) continue
        yield
        end = performance.now() + SLICE_MS
      }
    }
    const wrapped = wrap(message, digest)
    for (const parcel of wrapped.parcels) this.inbox.expectBack(parcel)
    this.outbox.send(wrapped, deliver)
    this.showTransfers()
  }

  /** Goes on with the unsent messages, until one asks for a pause. */
  private continueSending(): void {
    for (let [first] = this.unsent; first; [first] = this.unsent) {
      let isPaused = false
      try {
        isPaused = !first.next().done
      } finally {
        if (!isPaused) this.unsent = this.unsent.filter((steps) => steps !== first)
      }
      if (isPaused) {
        this.timer = setTimeout(() => this.continueSending())
        return
      }
    }
  }

  private dropUnsent(): void {
    clearTimeout(this.timer)
    this.unsent = []
  }

  private createOutbox(): Outbox {
    return new Outbox(
      {
        offer: (offer, reply) => this.socket.emit('offer', offer, reply),
        piece: (piece, reply) => this.socket.emit('piece', piece, reply),
        probe: (reply) => this.socket.emit('probe', reply),
      },
      () => {
        this.listener.onAnswer()
        this.showTransfers()
      },
    )
  }

  private showTransfers(): void {
    batch(() => {
      this.receiving.value = this.inbox.transfer
      this.sending.value = this.outbox.transfer
    })
  }
}
