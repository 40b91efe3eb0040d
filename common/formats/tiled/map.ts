// What Tiled's two spellings, TMX and JSON, have in common.

import { strToU8 } from 'fflate'
import { MazeError } from '../../maze/error.ts'
import type { Area, Point, Size } from '../../maze/geometry.ts'
import { inflateExactly } from '../input/inflate.ts'
import { quote } from '../input/source.ts'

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
  /** In pixels, as the objects are. */
  readonly tile: Size
  readonly objects: readonly TiledObject[]
}

export interface TiledObject extends Area {
  readonly name: string
  /** The tile that it shows, or 0. */
  readonly gid: number
}

/** The cell under an object's centre. */
export function cellUnder({ x, y, width, height, gid }: TiledObject, tile: Size): Point {
  // An object that shows a tile hangs from its bottom edge, and any other from its top.
  const middle = y + (gid ? -height : height) / 2
  return [Math.floor((x + width / 2) / tile.width), Math.floor(middle / tile.height)]
}

export function* base64Tiles(text: string, compression: string, count: number): Generator<number> {
  let bytes = fromBase64(text)
  if (compression === 'zlib' || compression === 'gzip') {
    bytes = inflateExactly(bytes, 4 * count, 'The tile layer')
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
    return strToU8(atob(text), true)
  } catch {
    throw new MazeError('The tile layer is damaged: it is not base64.')
  }
}
