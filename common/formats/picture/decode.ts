// Libraries turn a picture file into pixels. They trust the file, so its claims are bounded first.

import { decode as decodeBmp } from 'bmp-ts'
import { Buffer } from 'buffer'
import { GifDecoder } from 'image-in-browser/lib/src/formats/gif-decoder.js'
import { imageMeta } from 'image-meta'
import { decode as decodeJpeg } from 'jpeg-js'
import { PNG } from 'pngjs'
import { MazeError } from '../../maze/error.ts'
import type { Size } from '../../maze/geometry.ts'
import { MAX_SIDE } from '../../maze/maze.ts'
import { inflateExactly } from '../input/inflate.ts'
import { cutOff, type Source } from '../input/source.ts'
import { MAX_PICTURE_SIDE } from '../limits.ts'
import { joinBytes } from '../output/text.ts'
import { type Chunk, readChunks, readHeader, unpackedLength, withoutTail } from '../png/chunks.ts'

/** The largest block maze, at a pixel a cell with four 16-bit channels. */
const MAX_PNG_BYTES = 8 * MAX_SIDE * MAX_SIDE
/** Its decoder takes about 22 bytes a pixel. */
const MAX_JPEG_MEGAPIXELS = 25
/** Each is a pass over the whole picture, however short. Cameras and editors write about ten. */
const MAX_JPEG_SCANS = 100
const MAX_GIF_FRAMES = 100_000

export interface Pixels extends Size {
  /** As 0xRRGGBB, as it looks on white. */
  colourAt(index: number): number
  /** Exif's number for how the picture is turned when it is shown. */
  readonly orientation?: number
  /** Whether its colours are only near to those that were drawn. */
  readonly lossy?: boolean
  readonly chunks?: readonly Chunk[]
}

/** The size at which a picture is shown. Its stored pixel (x, y) is then at `corner + x * along + y * next`. */
export function placeAsShown(pixels: Pixels): Size & Record<'corner' | 'along' | 'next', number> {
  const { orientation = 1 } = pixels
  const sideways = orientation > 4
  const [width, height] = sideways ? [pixels.height, pixels.width] : [pixels.width, pixels.height]
  const fromRight = [2, 3, 6, 7].includes(orientation)
  const fromBelow = [3, 4, 7, 8].includes(orientation)
  const [right, down] = [fromRight ? -1 : 1, fromBelow ? -width : width]
  const [along, next] = sideways ? [down, right] : [right, down]
  const corner = (fromRight ? width - 1 : 0) + (fromBelow ? (height - 1) * width : 0)
  return { width, height, corner, along, next }
}

const KINDS = [
  { name: 'PNG', signature: /^\x89PNG/, decode: fromPng },
  { name: 'JPEG', signature: /^\xff\xd8\xff/, decode: fromJpeg },
  { name: 'GIF', signature: /^GIF8[79]a/, decode: fromGif },
  { name: 'BMP', signature: /^BM.{13}\0{3}/s, decode: fromBmp },
]

function kindOf({ signature }: Source): (typeof KINDS)[number] | undefined {
  return KINDS.find((kind) => kind.signature.test(signature))
}

export function isPicture(source: Source): boolean {
  return kindOf(source) !== undefined
}

export function decodePicture(source: Source): Pixels {
  const kind = kindOf(source)
  if (!kind) throw new MazeError('This is not a PNG, JPEG, GIF or BMP picture.')
  try {
    return kind.decode(source)
  } catch (error) {
    if (error instanceof MazeError) throw error
    const reason = (error as Error).message.replace(/\.$/, '')
    throw new MazeError(
      `The ${kind.name} is damaged, cut off or of a rare kind (${reason}). Save it again as a PNG.`,
    )
  }
}

function fromPng({ bytes }: Source): Pixels {
  const [first] = readChunks(bytes)
  const header = readHeader(first)
  checkSides(header)
  if ((header.width * header.height * header.bitsPerPixel) / 8 > MAX_PNG_BYTES)
    throw tooLarge(header, `${MAX_PNG_BYTES >> 20} MiB unpacked`)
  const chunks = [...readChunks(bytes)]
  // The decoder would go by the last.
  if (chunks.findLastIndex(({ type }) => type === 'IHDR') > 0) throw new Error('it has two headers')
  const packed = joinBytes(chunks.filter(({ type }) => type === 'IDAT').map(({ data }) => data))
  inflateExactly(packed, unpackedLength(header), 'The PNG', false)
  return { ...fromRgba(PNG.sync.read(bufferOf(withoutTail(bytes, chunks)))), chunks }
}

function fromJpeg({ bytes }: Source): Pixels {
  const meta = imageMeta(bytes)
  checkSides(meta)
  if (meta.width * meta.height > MAX_JPEG_MEGAPIXELS * 1e6)
    throw tooLarge(meta, `${MAX_JPEG_MEGAPIXELS} million pixels in a JPEG`)
  // A scan begins with these two bytes and a length of under 256.
  checkParts('JPEG', bytes, [0xff, 0xda, 0], MAX_JPEG_SCANS)
  const image = decodeJpeg(bytes, {
    useTArray: true,
    maxResolutionInMP: MAX_JPEG_MEGAPIXELS,
    maxMemoryUsageInMB: 24 * MAX_JPEG_MEGAPIXELS,
  })
  return { ...fromRgba(image), orientation: meta.orientation, lossy: true }
}

function fromGif(source: Source): Pixels {
  const { bytes } = source
  checkSides(imageMeta(bytes))
  // A frame begins with a comma, after the zero that ends the block before.
  checkParts('GIF', bytes, [0, 0x2c], MAX_GIF_FRAMES)
  // The decoder would fill in what is missing. A whole file ends with these, but for some padding.
  if (!String.fromCharCode(...bytes.subarray(-16)).includes('\0;'))
    throw cutOff('The GIF has no end.')
  const decoder = new GifDecoder(bytes)
  const frame = decoder.decodeFrame(0)
  if (!frame?.palette) throw new Error('it holds no picture')
  if (decoder.numFrames > 1) source.warn(`Of ${decoder.numFrames} frames, only the first was read.`)
  const { width, height, palette } = frame
  const colours = Uint32Array.from({ length: palette.numColors }, (_, i) =>
    onWhite(palette.getRed(i), palette.getGreen(i), palette.getBlue(i), palette.getAlpha(i)),
  )
  const indices = frame.toUint8Array()
  return { width, height, colourAt: (index) => colours[indices[index]] ?? 0 }
}

function fromBmp({ bytes }: Source): Pixels {
  // The decoder expects Node's global.
  globalThis.Buffer ??= Buffer
  const maxResolutionInMP = MAX_PICTURE_SIDE ** 2 / 1e6
  checkSides(imageMeta(bytes))
  const image = decodeBmp(bufferOf(bytes), { toRGBA: true, maxResolutionInMP })
  // Most BMPs have no transparency, and their fourth bytes are all zero.
  const isOpaque = !image.data.some((byte, at) => at % 4 === 3 && byte > 0)
  return fromRgba(image, isOpaque ? 255 : 0)
}

function checkSides(size: Size): void {
  if (Math.max(size.width, size.height) > MAX_PICTURE_SIDE)
    throw tooLarge(size, `${MAX_PICTURE_SIDE} pixels a side`)
}

function tooLarge({ width, height }: Size, limit: string): MazeError {
  return new MazeError(
    `The picture is too large, at ${width}×${height} pixels. The limit is ${limit}.`,
  )
}

function checkParts(name: string, bytes: Uint8Array, opener: number[], most: number): void {
  let parts = 0
  for (let at = bytes.indexOf(opener[0]); at >= 0; at = bytes.indexOf(opener[0], at + 1)) {
    if (opener.every((byte, i) => bytes[at + i] === byte) && ++parts > most)
      throw new MazeError(`The ${name} has too many parts to be a maze.`)
  }
}

function bufferOf(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
}

function fromRgba({ width, height, data }: Size & { data: Uint8Array }, leastAlpha = 0): Pixels {
  const colourAt = (index: number): number => {
    const at = 4 * index
    return onWhite(data[at], data[at + 1], data[at + 2], data[at + 3] | leastAlpha)
  }
  return { width, height, colourAt }
}

function onWhite(red: number, green: number, blue: number, alpha: number): number {
  if (alpha === 255) return (red << 16) | (green << 8) | blue
  const blend = (channel: number): number => 255 - Math.round(((255 - channel) * alpha) / 255)
  return (blend(red) << 16) | (blend(green) << 8) | blend(blue)
}
