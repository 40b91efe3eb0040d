// What Tiled's two spellings, TMX and JSON, have in common.

import { strToU8 } from 'fflate'
import { MazeError } from '../../maze/error.ts'
import type { Area, Point, Size } from '../../maze/geometry.ts'
import { inflateExactly } from '../input/inflate.ts'
import { quote } from '../input/source.ts'

/** The bits above these say how a tile is flipped. */
export const TILE_BITS = 0x0fff_ffff

export interface TileLayer extends Size {
  readonly name: string
  /** In pixels on the screen, with those of the groups that hold it. */
  readonly offset: Point
  /** Decoded only when asked for, after the size has been checked. */
  tiles(): Iterable<number>
}

export interface TiledMap {
  readonly title: string
  readonly orientation: string
  readonly infinite: boolean
  readonly layers: readonly TileLayer[]
  readonly tilesets: readonly Tileset[]
  /** In pixels, as the objects are. */
  readonly tile: Size
  readonly objects: readonly TiledObject[]
}

/** One that is in a file of its own has only its `firstgid` here. */
export interface Tileset {
  readonly firstgid: number
  readonly objectalignment: string
  readonly tiles: readonly { readonly id: number; readonly type: string }[]
}

export interface TiledObject extends Area {
  readonly name: string
  /** Its class, which Tiled 1.9 alone spells `class`. */
  readonly type: string
  /** The tile that it shows, or 0. */
  readonly gid: number
  /** In degrees clockwise. */
  readonly rotation: number
  /** That of its layer. */
  readonly offset: Point
}

/** The layers at every depth, outer ones first, each moved by the groups that hold it. */
export function flatten<Layer>(
  outermost: readonly Layer[],
  open: (layer: Layer) => { offset: Point; inner: readonly Layer[] },
): [layer: Layer, offset: Point][] {
  const waiting = outermost.map((layer): [Layer, Point] => [layer, [0, 0]])
  const flat: [Layer, Point][] = []
  for (const [layer, [x, y]] of waiting) {
    const { offset, inner } = open(layer)
    const moved: Point = [x + offset[0], y + offset[1]]
    flat.push([layer, moved])
    for (const one of inner) waiting.push([one, moved])
  }
  return flat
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
