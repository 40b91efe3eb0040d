// Nothing large is one message, since a socket's heartbeat waits behind a whole one. Each large field
// of a message goes ahead of it as a parcel. A parcel is cut into named parts, so that its receiver can
// say which it has already, and the other parts travel in small pieces.

import { encodeAny, toBase64 } from 'lib0/buffer'

/** A larger field becomes a parcel. */
export const MAX_WHOLE_BYTES = 16_000
export const MAX_PART_BYTES = 131_072
/** Past its least size, a part ends where that many bits of a rolling hash are zero. */
const CUT = { leastBytes: 32_768, bits: 15 }
/** The first part is short, because a message that is sent again differs most at its beginning. */
const FIRST_CUT = { leastBytes: 512, bits: 10 }
const HASHED_BYTES = 32
const NAME_BYTES = 9

/** SHA-256. The server has a faster one than a page on plain HTTP does. */
export type Digest = (bytes: Uint8Array) => Uint8Array

export interface Part {
  /** Made from its bytes. */
  readonly name: string
  readonly bytes: Uint8Array
}

export interface Parcel {
  readonly field: string
  /** Whether the field holds bytes. Any other value has been encoded. */
  readonly isBytes: boolean
  readonly parts: readonly Part[]
}

/** Announces a parcel. The answer says how many bytes of each part the receiver has. */
export interface Offer extends Omit<Parcel, 'parts'> {
  readonly parts: readonly (readonly [name: string, size: number])[]
}

/** Bytes of a part of the parcel that was last offered. */
export type Piece = readonly [part: number, offset: number, bytes: Uint8Array]

/** A message without the fields that have gone ahead of it, which `parcels` names. */
export type Envelope<Message> = Partial<Message> & { readonly parcels?: readonly string[] }

export interface Wrapped<Message> {
  readonly parcels: readonly Parcel[]
  readonly envelope: Envelope<Message>
  /** About how large the envelope is. */
  readonly envelopeBytes: number
}

/** What both ends of a connection send. Each is answered at once. */
export interface PieceMessages {
  offer(offer: Offer, reply: (held: readonly number[]) => void): void
  piece(piece: Piece, reply: () => void): void
  /** Its answer shows that the link carries bytes both ways, and has carried all before it. */
  probe(reply: () => void): void
}

/** A whole class is sent the same bytes. */
const partsOfBytes = new WeakMap<Uint8Array, readonly Part[]>()

/** The parcels share the message's bytes, which must not change afterwards. */
export function wrap<Message extends object>(message: Message, digest: Digest): Wrapped<Message> {
  const parcels: Parcel[] = []
  const envelope: Record<string, unknown> = {}
  let envelopeBytes = 0
  for (const [field, value] of Object.entries(message)) {
    const isBytes = value instanceof Uint8Array
    const bytes = isBytes ? value : encodeAny(value)
    if (bytes.length > MAX_WHOLE_BYTES) {
      parcels.push({ field, isBytes, parts: partsOf(bytes, digest) })
    } else {
      envelope[field] = value
      envelopeBytes += field.length + bytes.length
    }
  }
  if (parcels.length > 0) envelope.parcels = parcels.map(({ field }) => field)
  return { parcels, envelope: envelope as Envelope<Message>, envelopeBytes }
}

/** Does the hashing for a later `wrap` of these bytes, and yields after each part. */
export function* nameParts(bytes: Uint8Array, digest: Digest): Generator<void> {
  if (partsOfBytes.has(bytes)) return
  const parts: Part[] = []
  for (let start = 0; start < bytes.length; yield) {
    const part = bytes.subarray(start, partEnd(bytes, start))
    parts.push({ name: toBase64(digest(part).slice(0, NAME_BYTES)), bytes: part })
    start += part.length
  }
  partsOfBytes.set(bytes, parts)
}

function partsOf(bytes: Uint8Array, digest: Digest): readonly Part[] {
  const naming = nameParts(bytes, digest)
  while (!naming.next().done);
  return partsOfBytes.get(bytes) as readonly Part[]
}

/**
 * The content decides where a part ends, by a hash of the last few bytes. A message that is sent again
 * is seldom the same: a push has another lane, and a welcome more edits. Most of its parts still are.
 */
function partEnd(bytes: Uint8Array, start: number): number {
  const { leastBytes, bits } = start === 0 ? FIRST_CUT : CUT
  const end = Math.min(bytes.length, start + MAX_PART_BYTES)
  let hash = 0
  for (let at = start + leastBytes - HASHED_BYTES; at < end; at++) {
    hash = ((hash << 1) + Math.imul(bytes[at] + 1, 0x9e3779b1)) | 0
    if (hash >>> (32 - bits) === 0 && at >= start + leastBytes) return at
  }
  return end
}
