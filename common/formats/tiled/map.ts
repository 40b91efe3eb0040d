// What Tiled's two spellings, TMX and JSON, have in common.

import { MazeError } from '../../maze/error.ts'
import type { Point, Size } from '../../maze/geometry.ts'
import { inflateExactly } from '../input/inflate.ts'
import { quote } from '../input/source.ts'
import { joinBytes } from '../output/text.ts'

export interface TileLayer extends Size {
  readonly name: string
  /** Decoded only when asked for, after the size has been checked. */
  tiles(): Iterable<number>
}

export interface TiledMap {
  readonly title: string
  readonly orientation: string
  readonly infinite: boolean
  readonly layers: readonly TileLayer[]
  /** The tiles that a tileset in the file gives the class `wall`. */
  readonly wallTiles: readonly number[]
  /** Each object's name, and its centre in tiles. */
  readonly objects: readonly { name: string; centre: Point }[]
}

export interface TiledObject {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
  readonly gid?: number
}

export function centreOf({ x, y, width, height, gid }: TiledObject, tile: Size): Point {
  // An object that shows a tile hangs from its bottom edge, and any other from its top.
  return [(x + width / 2) / tile.width, (y + (gid ? -height : height) / 2) / tile.height]
}

export function* base64Tiles(text: string, compression: string, count: number): Generator<number> {
  let bytes = fromBase64(text)
  if (compression === 'zlib' || compression === 'gzip') {
    const pieces: Uint8Array[] = []
    inflateExactly(bytes, 4 * count, 'The tile layer', (piece) => pieces.push(piece))
    bytes = joinBytes(pieces)
  } else if (compression !== '') {
    throw new MazeError(
      `Layers packed with ${quote(compression)} cannot be read. In Tiled, set the layer format to CSV.`,
    )
  }
  const view = new DataView(bytes.buffer)
  for (let at = 0; at + 4 <= bytes.length; at += 4) yield view.getUint32(at, true)
}

function fromBase64(text: string): Uint8Array {
  try {
    const letters = atob(text)
    return new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at))
  } catch {
    throw new MazeError('The tile layer is damaged: it is not base64.')
  }
}
