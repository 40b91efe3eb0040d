import type { Size } from '../../maze/geometry.ts'

const CHUNK_LENGTH = 1 << 16

/** UTF-8, encoded as the pieces come, because the largest files do not fit in one string. */
export function encodeText(pieces: Iterable<string>): Uint8Array {
  const encoder = new TextEncoder()
  const chunks: Uint8Array[] = []
  let pending = ''
  for (const piece of pieces) {
    pending += piece
    if (pending.length < CHUNK_LENGTH) continue
    chunks.push(encoder.encode(pending))
    pending = ''
  }
  return joinBytes([...chunks, encoder.encode(pending)])
}

export function joinBytes(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0))
  let at = 0
  for (const chunk of chunks) {
    bytes.set(chunk, at)
    at += chunk.length
  }
  return bytes
}

/** Each row of a grid as text. */
export function gridRows(
  { width, height }: Size,
  symbolAt: (index: number) => string,
  separator = '',
): string[] {
  return Array.from({ length: height }, (_, y) => {
    const row = new Array<string>(width)
    for (let x = 0; x < width; x++) row[x] = symbolAt(y * width + x)
    return row.join(separator)
  })
}

export function encodeLines(lines: readonly string[]): Uint8Array {
  return encodeText(lines.map((line) => `${line}\n`))
}
