import { type DecodedPng, decode } from 'fast-png'
import { zlibSync } from 'fflate'
import { MazeError } from '../../maze/error.ts'
import type { Size } from '../../maze/geometry.ts'
import { MAX_SIDE } from '../../maze/maze.ts'
import { inflateExactly } from '../input/inflate.ts'
import { joinBytes } from '../output/text.ts'
import { type Chunk, viewOf, writeChunks } from './chunks.ts'

/** The largest thin-wall maze, at a pixel for each cell and each wall. */
export const MAX_PICTURE_SIDE = 2 * MAX_SIDE + 1
/** The largest block maze, at a pixel a cell with four 16-bit channels. */
const MAX_PIXEL_BYTES = 8 * MAX_SIDE * MAX_SIDE

const FULL_COLOUR = 2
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

export interface Header extends Size {
  readonly bitsPerPixel: number
  readonly interlaced: boolean
}

/** Hears a pixel's colour as 0xRRGGBB, as it looks on white. */
export type PixelVisitor = (index: number, colour: number) => void

export function readHeader(chunk: Chunk | undefined): Header {
  if (chunk?.type !== 'IHDR' || chunk.data.length !== 13)
    throw new MazeError('The PNG is damaged: it has no header.')
  const { data } = chunk
  const [width, height] = [viewOf(data).getUint32(0), viewOf(data).getUint32(4)]
  const bitsPerPixel = data[8] * CHANNELS[data[9]]
  if (!(bitsPerPixel > 0 && width > 0 && height > 0))
    throw new MazeError('The PNG is damaged: its header is wrong.')
  if (
    Math.max(width, height) > MAX_PICTURE_SIDE ||
    (width * height * bitsPerPixel) / 8 > MAX_PIXEL_BYTES
  ) {
    throw new MazeError(
      `The picture is too large, at ${width}×${height} pixels. A maze has at most ${MAX_SIDE} cells a side, ` +
        `and its picture at most ${MAX_PICTURE_SIDE} pixels a side and ${MAX_PIXEL_BYTES >> 20} MiB unpacked.`,
    )
  }
  return { width, height, bitsPerPixel, interlaced: data[12] === 1 }
}

/**
 * The library would unpack any amount, fill in missing rows, and misread interlaced pictures of
 * under eight bits. So the data is measured first, and each pass is decoded as a plain picture.
 */
export function forEachPixel(header: Header, chunks: readonly Chunk[], visit: PixelVisitor): void {
  const passes = (header.interlaced ? ADAM7 : [[0, 0, 1, 1]])
    .map(([left, top, stepX, stepY]) => {
      const width = Math.ceil((header.width - left) / stepX)
      const height = Math.ceil((header.height - top) / stepY)
      const length = height * (1 + Math.ceil((width * header.bitsPerPixel) / 8))
      return { left, top, stepX, stepY, width, height, length }
    })
    .filter(({ width, height }) => width > 0 && height > 0)
  const packed = joinBytes(chunks.filter(({ type }) => type === 'IDAT').map(({ data }) => data))
  const total = passes.reduce((sum, { length }) => sum + length, 0)
  let unpacked = inflateExactly(packed, total, 'The PNG', header.interlaced)

  for (const { left, top, stepX, stepY, width, height, length } of passes) {
    const data = header.interlaced ? zlibSync(unpacked.subarray(0, length), { level: 0 }) : packed
    unpacked = unpacked.subarray(length)
    const colourAt = coloursOf(decodePlain(chunks, { width, height }, data))
    for (let y = 0; y < height; y++) {
      const row = (top + y * stepY) * header.width + left
      for (let x = 0; x < width; x++) visit(row + x * stepX, colourAt(x, y))
    }
  }
}

function decodePlain(chunks: readonly Chunk[], size: Size, data: Uint8Array): DecodedPng {
  const header = Uint8Array.from(chunks[0].data)
  viewOf(header).setUint32(0, size.width)
  viewOf(header).setUint32(4, size.height)
  header[12] = 0
  const [palette, clear] = ['PLTE', 'tRNS'].map((wanted) =>
    chunks.filter(({ type, data }) => type === wanted && data.length <= 768),
  )
  // The library refuses a transparent colour in a pass that has fewer pixels than it has channels.
  const key = header[9] === FULL_COLOUR && clear[0]?.data.length === 6 && viewOf(clear[0].data)
  const colours = key ? palette : [...palette, ...clear]
  try {
    const png = decode(
      writeChunks([{ type: 'IHDR', data: header }, ...colours, { type: 'IDAT', data }]),
    )
    if (key) png.transparency = Uint16Array.from([0, 2, 4], (at) => key.getUint16(at))
    // A picture in full colour may suggest a palette too.
    return png.channels === 1 ? png : { ...png, palette: undefined }
  } catch (error) {
    throw new MazeError(`The PNG is damaged. ${(error as Error).message}.`)
  }
}

function coloursOf(png: DecodedPng): (x: number, y: number) => number {
  const { width, data, depth, channels, palette, transparency } = png
  const most = 2 ** depth - 1
  if (channels === 1) {
    const table = Uint32Array.from({ length: most + 1 }, (_, value) => {
      const grey = Math.round((value * 255) / most)
      const [red, green, blue, alpha = 255] = palette?.[value] ?? [grey, grey, grey]
      return onWhite(red, green, blue, transparency?.[0] === value ? 0 : alpha)
    })
    if (depth >= 8) return (x, y) => table[data[y * width + x]]
    const rowBytes = Math.ceil((width * depth) / 8)
    return (x, y) =>
      table[(data[y * rowBytes + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & most]
  }
  const shift = depth - 8
  const step = channels > 2 ? 1 : 0
  return (x, y) => {
    const at = (y * width + x) * channels
    const red = data[at]
    const green = data[at + step]
    const blue = data[at + 2 * step]
    const keyed = transparency?.[0] === red && transparency[1] === green && transparency[2] === blue
    const alpha = channels === 3 ? (keyed ? 0 : 255) : data[at + channels - 1] >> shift
    return onWhite(red >> shift, green >> shift, blue >> shift, alpha)
  }
}

function onWhite(red: number, green: number, blue: number, alpha: number): number {
  if (alpha === 255) return (red << 16) | (green << 8) | blue
  const blend = (channel: number): number => 255 - Math.round(((255 - channel) * alpha) / 255)
  return (blend(red) << 16) | (blend(green) << 8) | blend(blue)
}
