import type { Size } from '../../maze/geometry.ts'
import type { Maze } from '../../maze/maze.ts'
import type { Route } from '../../solve/route.ts'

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

/** A letter a step. `letters` are those for right, down, left and up. The jump has none. */
export function routeLetters({ cells, steps, jumpAt }: Route, letters: string): string {
  const codes = new Uint8Array(steps)
  for (let at = 0, step = 0; at + 1 < cells.length; at++) {
    if (at === jumpAt) continue
    const change = cells[at + 1] - cells[at]
    codes[step++] = letters.charCodeAt((change > 0 ? 0 : 2) + (Math.abs(change) === 1 ? 0 : 1))
  }
  return new TextDecoder().decode(codes)
}

/** Text for an XML attribute or element. What XML cannot hold at all becomes U+FFFD. */
export function escapeXml(text: string): string {
  return text
    .replace(/[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd')
    .replace(/[<>&"\t\n\r]/g, (letter) => `&#${letter.charCodeAt(0)};`)
}

/** A format's `write`, from a function that gives the text of the file piece by piece. */
export function asText(piecesOf: (maze: Maze) => Iterable<string>): (maze: Maze) => Uint8Array {
  return (maze) => encodeText(piecesOf(maze))
}
