import { Decompress } from 'fflate'
import { MazeError } from '../../maze/error.ts'
import { joinBytes } from '../output/text.ts'

/** Deflate packs at most about a thousand to one, which bounds what one piece can become. */
const PIECE_BYTES = 1 << 13

/**
 * Unpacks zlib or gzip data that must come to `expected` bytes, and stops as soon as it has more.
 * `what` names the data in an error. Without `keep`, it only checks the data and returns no bytes.
 */
export function inflateExactly(
  packed: Uint8Array,
  expected: number,
  what: string,
  keep = true,
): Uint8Array {
  const pieces: Uint8Array[] = []
  let length = 0
  const stream = new Decompress((piece) => {
    length += piece.length
    if (keep && length <= expected) pieces.push(piece)
  })
  try {
    for (let at = 0; at < packed.length && length <= expected; at += PIECE_BYTES) {
      stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length)
    }
  } catch {
    throw new MazeError(`${what} is damaged: it cannot be unpacked.`)
  }
  if (length === expected) return joinBytes(pieces)
  throw new MazeError(
    `${what} is damaged: it is ${length < expected ? 'too short' : 'too long'} for its stated size.`,
  )
}
