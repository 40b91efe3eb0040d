import { decodeAny } from 'lib0/buffer'
import { sum } from '../../numbers.ts'
import type { Envelope, Offer, Parcel, Piece } from './parcel.ts'
import type { HeldPart, PartStore } from './part-store.ts'
import type { Transfer } from './transfer.ts'

interface Slot {
  readonly key: string
  readonly size: number
  /** Takes no memory until its first piece has come. */
  part: HeldPart | undefined
}

interface Arrival {
  readonly isBytes: boolean
  readonly slots: readonly Slot[]
}

/** Puts together what the `Outbox` at a connection's other end sends. */
export class Inbox {
  private readonly arrivals = new Map<string, Arrival>()
  private latest: Arrival | null = null
  /** The parts of the last large message. The next is often much the same. */
  private openedKeys: readonly string[] = []

  /** `owner` keeps apart the senders who share a store. */
  constructor(
    private readonly store: PartStore,
    private readonly owner = '',
  ) {}

  get transfer(): Transfer | null {
    if (this.arrivals.size === 0) return null
    const slots = [...this.arrivals.values()].flatMap((arrival) => arrival.slots)
    return { done: sum(slots.map(filledOf)), total: sum(slots.map(({ size }) => size)) }
  }

  /** Returns how many bytes of each part it has already. Without `mayReuse`, it has none. */
  takeOffer({ field, isBytes, parts }: Offer, mayReuse = true): number[] {
    const slots = parts.map(([name, size]) => {
      const key = this.keyOf(name, size)
      return { key, size, part: mayReuse ? this.store.get(key) : undefined }
    })
    this.latest = { isBytes, slots }
    this.arrivals.set(field, this.latest)
    return slots.map(filledOf)
  }

  /** Ignores a piece that does not fit, which leaves its parcel incomplete. */
  takePiece([index, offset, bytes]: Piece): void {
    const slot = this.latest?.slots[index]
    const end = offset + bytes.length
    if (!slot || offset > filledOf(slot) || end > slot.size) return
    if (!slot.part) {
      slot.part = { bytes: new Uint8Array(slot.size), filled: 0 }
      this.store.add(slot.key, slot.part)
    }
    slot.part.bytes.set(bytes, offset)
    slot.part.filled = Math.max(slot.part.filled, end)
  }

  /** Notes a parcel that this end sends, so that it need not travel back. */
  expectBack({ parts }: Parcel): void {
    for (const { name, bytes } of parts)
      this.store.add(this.keyOf(name, bytes.length), { bytes, filled: bytes.length })
  }

  /** The whole message, or null if one of its parcels has not arrived in full. */
  open<Message>(envelope: Envelope<Message>): Message | null {
    if (!envelope.parcels) return envelope as Message
    const { parcels, ...small } = envelope
    const message: Record<string, unknown> = small
    const arrivals = new Map(this.arrivals)
    this.arrivals.clear()
    this.latest = null
    for (const field of parcels) {
      const arrival = arrivals.get(field)
      const bytes = arrival && joined(arrival.slots)
      if (!bytes) return null
      message[field] = arrival.isBytes ? bytes : decodeAny(bytes)
    }
    this.keepOnly([...arrivals.values()].flatMap(({ slots }) => slots.map(({ key }) => key)))
    return message as Message
  }

  /** Leaves in the store only what was cut off, for the next connection to go on with. */
  close(): void {
    this.keepOnly([])
  }

  private keepOnly(opened: readonly string[]): void {
    const underWay = this.latest?.slots.map(({ key }) => key) ?? []
    const kept = new Set([...opened, ...underWay])
    for (const key of this.openedKeys) if (!kept.has(key)) this.store.remove(key)
    this.openedKeys = opened
  }

  private keyOf(name: string, size: number): string {
    return `${this.owner} ${name} ${size}`
  }
}

function joined(slots: readonly Slot[]): Uint8Array | null {
  if (slots.some((slot) => filledOf(slot) < slot.size)) return null
  const bytes = new Uint8Array(sum(slots.map(({ size }) => size)))
  let offset = 0
  for (const { part, size } of slots) {
    if (part) bytes.set(part.bytes, offset)
    offset += size
  }
  return bytes
}

function filledOf({ part }: Slot): number {
  return part?.filled ?? 0
}
