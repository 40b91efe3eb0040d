// The envelope of a PNG file. The libraries handle pixels, but check no limit and know no iTXt.

import { viewOf } from '../../bytes.ts'
import { MazeError } from '../../maze/error.ts'
import type { Size } from '../../maze/geometry.ts'
import { sum } from '../../numbers.ts'
import { cutOff } from '../input/source.ts'
import { joinBytes } from '../output/text.ts'

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a)
/** A chunk's length, type and checksum. */
const OVERHEAD = 12
const MAX_CHUNKS = 500_000
/** After an iTXt keyword: its end, no compression, no language and no translation. */
const PLAIN_TEXT = '\0\0\0\0\0'

/** By colour type. */
const CHANNELS: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 }
/** The first pixel and the steps of each pass of an interlaced picture. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
]

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1
  return crc
})

export interface Chunk {
  readonly type: string
  readonly data: Uint8Array
}

export interface Header extends Size {
  readonly bitsPerPixel: number
  readonly interlaced: boolean
}

function crcOf(bytes: Uint8Array): number {
  let crc = -1
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 255] ^ (crc >>> 8)
  return ~crc >>> 0
}

/** Each chunk is checked as it is reached, so a header can be refused before the rest is read. */
export function* readChunks(file: Uint8Array): Generator<Chunk, void> {
  const view = viewOf(file)
  for (let at = SIGNATURE.length, count = 0; count < MAX_CHUNKS; count++) {
    const end = at + OVERHEAD + (at + OVERHEAD <= file.length ? view.getUint32(at) : 0)
    if (end > file.length) throw cutOff('The PNG has no end.')
    if (crcOf(file.subarray(at + 4, end - 4)) !== view.getUint32(end - 4)) {
      throw new MazeError(`The PNG is damaged: the checksum at byte ${end - 4} is wrong.`)
    }
    const type = String.fromCharCode(...file.subarray(at + 4, at + 8))
    if (type === 'IEND') return
    yield { type, data: file.subarray(at + 8, end - 4) }
    at = end
  }
  throw new MazeError('The PNG has too many parts to be a maze.')
}

/** The file up to the end of its closing chunk. Some programs leave bytes after that. */
export function withoutTail(file: Uint8Array, chunks: readonly Chunk[]): Uint8Array {
  const framed = chunks.map(({ data }) => OVERHEAD + data.length)
  return file.subarray(0, SIGNATURE.length + sum(framed) + OVERHEAD)
}

export function readHeader(chunk: Chunk | undefined): Header {
  if (chunk?.type !== 'IHDR' || chunk.data.length !== 13)
    throw new MazeError('The PNG is damaged: it has no header.')
  const { data } = chunk
  const [width, height] = [viewOf(data).getUint32(0), viewOf(data).getUint32(4)]
  const bitsPerPixel = data[8] * CHANNELS[data[9]]
  if (!(bitsPerPixel > 0 && width > 0 && height > 0))
    throw new MazeError('The PNG is damaged: its header is wrong.')
  return { width, height, bitsPerPixel, interlaced: data[12] === 1 }
}

/** The bytes that a picture's data must unpack to. */
export function unpackedLength({ width, height, bitsPerPixel, interlaced }: Header): number {
  const passes = (interlaced ? ADAM7 : [[0, 0, 1, 1]]).map(([left, top, stepX, stepY]) => {
    const [columns, rows] = [(width - left) / stepX, (height - top) / stepY].map(Math.ceil)
    return columns > 0 && rows > 0 ? rows * (1 + Math.ceil((columns * bitsPerPixel) / 8)) : 0
  })
  return sum(passes)
}

export function writeChunks(chunks: readonly Chunk[]): Uint8Array {
  const all = [...chunks, { type: 'IEND', data: new Uint8Array() }]
  const framed = all.map(({ type, data }) => {
    const bytes = new Uint8Array(OVERHEAD + data.length)
    viewOf(bytes).setUint32(0, data.length)
    bytes.set(new TextEncoder().encode(type), 4)
    bytes.set(data, 8)
    viewOf(bytes).setUint32(bytes.length - 4, crcOf(bytes.subarray(4, -4)))
    return bytes
  })
  return joinBytes([SIGNATURE, ...framed])
}

export function textChunk(keyword: string, text: string): Chunk {
  return { type: 'iTXt', data: new TextEncoder().encode(keyword + PLAIN_TEXT + text) }
}

export function findText(chunks: readonly Chunk[], keyword: string): string | undefined {
  return chunks
    .filter(({ type }) => type === 'iTXt')
    .map(({ data }) => new TextDecoder().decode(data.subarray(0, 2048)))
    .find((text) => text.startsWith(keyword + PLAIN_TEXT))
    ?.slice(keyword.length + PLAIN_TEXT.length)
}
