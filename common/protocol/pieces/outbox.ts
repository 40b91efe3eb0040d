import type { Envelope, Parcel, Part, PieceMessages, Wrapped } from './parcel.ts'
import type { Transfer } from './transfer.ts'

/** The window is how many bytes may be sent and not yet answered. */
const WINDOW_BYTES = { least: 8000, first: 32_000, most: 512_000 }
const PIECES_A_WINDOW = 8
const MAX_PIECE_BYTES = 32_000
/** The window grows while answers take less than this. A heartbeat waits about as long. */
const TARGET_DELAY_MS = 1000

interface Queued {
  /** Each step sends one message. */
  readonly steps: Iterator<void>
  readonly size: number
  readonly isDispensable: boolean
  isAwaitingAnswer: boolean
}

/**
 * Sends one connection's messages in order, and no faster than they arrive at the other end. What
 * waits stays here, where it shares its bytes with other connections, rather than in the socket.
 */
export class Outbox {
  private queue: Queued[] = []
  /** The size of the queued messages, and what of it has yet to be sent. */
  private queuedBytes = 0
  private waitingBytes = 0
  private window = WINDOW_BYTES.first
  private unansweredBytes = 0
  /** Of envelopes that no piece or probe has followed yet. */
  private unprobedBytes = 0
  /** Of all that has been queued since there was last nothing under way. */
  private totalBytes = 0

  constructor(
    private readonly peer: PieceMessages,
    /** Called whenever the other end has answered, before anything more is sent. */
    private readonly onAnswer: () => void = () => {},
  ) {}

  /** Whether a message that is sent past the outbox would overtake nothing. */
  get isEmpty(): boolean {
    return this.queue.length === 0
  }

  /** The size of the messages that wait behind the one that is being sent. */
  get backlogBytes(): number {
    return this.queuedBytes - (this.queue[0]?.size ?? 0)
  }

  get transfer(): Transfer | null {
    const left = this.waitingBytes + this.unansweredBytes
    return left > 0 ? { done: Math.max(0, this.totalBytes - left), total: this.totalBytes } : null
  }

  /** Calls `deliver` to send the envelope, once its parcels and all earlier messages have gone. */
  send<Message>(
    wrapped: Wrapped<Message>,
    deliver: (envelope: Envelope<Message>) => void,
    isDispensable = false,
  ): void {
    if (!this.transfer) {
      this.totalBytes = 0
      // The link may have become slower since it was last measured.
      this.window = Math.min(this.window, WINDOW_BYTES.first)
    }
    const size = wrapped.envelopeBytes + sizeOf(wrapped.parcels.flatMap(({ parts }) => parts))
    this.queuedBytes += size
    this.waitingBytes += size
    this.totalBytes += size
    this.queue.push({
      steps: this.stepsOf(wrapped, deliver),
      size,
      isDispensable,
      isAwaitingAnswer: false,
    })
    this.advance()
  }

  /** Sends a small message after all earlier ones. */
  sendInOrder(deliver: () => void): void {
    this.send({ parcels: [], envelope: {}, envelopeBytes: 1 }, deliver)
  }

  /** Gives up the dispensable messages that have not begun to leave. */
  dropDispensable(): void {
    const waiting = this.queue.splice(1)
    for (const queued of waiting) {
      if (queued.isDispensable) {
        this.queuedBytes -= queued.size
        this.waitingBytes -= queued.size
      } else this.queue.push(queued)
    }
  }

  /** Gives up every message that has not been sent in full. */
  clear(): void {
    this.queue = []
    this.queuedBytes = 0
    this.waitingBytes = 0
    this.totalBytes = this.unansweredBytes
  }

  private advance(): void {
    while (this.unansweredBytes < this.window) {
      const [first] = this.queue
      if (!first || first.isAwaitingAnswer) return
      if (!first.steps.next().done) continue
      this.queue.shift()
      this.queuedBytes -= first.size
    }
  }

  private *stepsOf<Message>(
    { parcels, envelope, envelopeBytes }: Wrapped<Message>,
    deliver: (envelope: Envelope<Message>) => void,
  ): Generator<void> {
    for (const parcel of parcels) yield* this.stepsOfParcel(parcel)
    deliver(envelope)
    this.waitingBytes -= envelopeBytes
    this.unprobedBytes += envelopeBytes
    // Many small messages can fill a slow link as well as one large one.
    if (this.unprobedBytes >= this.pieceBytes) this.peer.probe(this.expectAnswer(0))
  }

  private *stepsOfParcel({ field, isBytes, parts }: Parcel): Generator<void> {
    const [queued] = this.queue
    let held: readonly unknown[] = []
    // What fits the first window is sent sooner than it is asked about.
    const isAsking = sizeOf(parts) > WINDOW_BYTES.first
    const sizes = parts.map(({ name, bytes }) => [name, bytes.length] as const)
    queued.isAwaitingAnswer = isAsking
    this.peer.offer({ field, isBytes, parts: sizes }, (answer) => {
      if (!isAsking) return
      if (Array.isArray(answer)) held = answer
      queued.isAwaitingAnswer = false
      this.onAnswer()
      this.advance()
    })
    yield

    const starts = parts.map(({ bytes }, index) => clampedCount(held[index], bytes.length))
    for (const start of starts) this.waitingBytes -= start
    for (const [index, { bytes }] of parts.entries()) {
      for (let offset = starts[index]; offset < bytes.length; ) {
        const piece = bytes.subarray(offset, offset + this.pieceBytes)
        this.waitingBytes -= piece.length
        this.peer.piece([index, offset, piece], this.expectAnswer(piece.length))
        offset += piece.length
        yield
      }
    }
  }

  private get pieceBytes(): number {
    return Math.min(MAX_PIECE_BYTES, Math.ceil(this.window / PIECES_A_WINDOW))
  }

  /** Counts bytes as under way. Returns what to call when they have arrived. */
  private expectAnswer(pieceBytes: number): () => void {
    const bytes = pieceBytes + this.unprobedBytes
    const sentAt = performance.now()
    this.unprobedBytes = 0
    this.unansweredBytes += bytes
    return () => {
      const change = performance.now() - sentAt < TARGET_DELAY_MS ? bytes : -bytes / 2
      this.window = Math.max(WINDOW_BYTES.least, Math.min(WINDOW_BYTES.most, this.window + change))
      this.unansweredBytes -= bytes
      this.onAnswer()
      this.advance()
    }
  }
}

function sizeOf(parts: readonly Part[]): number {
  return parts.reduce((total, { bytes }) => total + bytes.length, 0)
}

/** The other end may answer anything. */
function clampedCount(value: unknown, most: number): number {
  return Number.isInteger(value) ? Math.max(0, Math.min(most, Number(value))) : 0
}
