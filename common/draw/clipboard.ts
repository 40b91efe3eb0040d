import { fromBase64, toBase64 } from 'lib0/buffer'
import { isPacking, pack, unpack } from '../document/packing.ts'
import { MAX_COST, TERRAIN } from '../maze/cell.ts'
import { MAX_SIDE } from '../maze/maze.ts'
import type { Region } from './region.ts'

// One line: `mazeroom-region`, the version, `WIDTHxHEIGHT`, and the packed cells in base64.
// Markers stay behind, since pasting never moves one.

const PREFIX = 'mazeroom-region 1'
const HEADER = new RegExp(`^\\s*${PREFIX} ([1-9]\\d*)x([1-9]\\d*) `)

export function regionToText({ width, height, cells }: Region): string {
  return `${PREFIX} ${width}x${height} ${toBase64(pack(cells))}`
}

/** Null for any text but a whole region of this version. */
export function regionFromText(text: string): Region | null {
  const header = HEADER.exec(text)
  if (!header) return null
  const [width, height] = [Number(header[1]), Number(header[2])]
  if (width > MAX_SIDE || height > MAX_SIDE) return null
  const packed = bytesIn(text.slice(header[0].length))
  const count = width * height
  if (!packed || !isPacking(packed, count, (cell) => (cell & TERRAIN) <= MAX_COST)) return null
  return { width, height, cells: unpack(packed, count), markers: { goals: [] } }
}

function bytesIn(base64: string): Uint8Array | null {
  try {
    return fromBase64(base64)
  } catch {
    return null
  }
}
