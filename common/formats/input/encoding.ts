import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js'

const SAMPLE_BYTES = 4096

/** As WHATWG's decode, in which a byte-order mark decides, but for a file read piece by piece. */
export function encodingOf(bytes: Uint8Array): string {
  return getBOMEncoding(bytes) ?? unmarkedEncoding(bytes)
}

/** UTF-8, but for two kinds of file that the first release opened. */
function unmarkedEncoding(bytes: Uint8Array): string {
  // UTF-16 shows in the zero half of an ASCII letter. The line ─, U+2500, has its zero in the other.
  const head = bytes.subarray(0, SAMPLE_BYTES)
  if (head.filter((byte) => byte === 0).length > head.length / 8) {
    const zero = head.findIndex((byte, at) => byte === 0 && head[at ^ 1] !== 0x25)
    return zero % 2 === 0 ? 'utf-16be' : 'utf-16le'
  }

  let first = 0
  while (first < bytes.length && bytes[first] < 0x80) first++
  try {
    const sample = bytes.subarray(first, first + SAMPLE_BYTES)
    new TextDecoder('utf-8', { fatal: true }).decode(sample, { stream: true })
    return 'utf-8'
  } catch {
    return 'windows-1252'
  }
}
