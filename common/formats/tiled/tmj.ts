import * as v from 'valibot'
import { checkShape, parseJson } from '../input/document.ts'
import { refuseTileset } from '../input/foreign.ts'
import type { Source } from '../input/source.ts'
import { base64Tiles, flatten, type TiledMap } from './map.ts'

const Text = v.optional(v.string(), '')
const Amount = v.optional(v.number(), 0)

const MapObject = v.object({
  name: Text,
  type: Text,
  class: Text,
  x: Amount,
  y: Amount,
  width: Amount,
  height: Amount,
  gid: Amount,
  rotation: Amount,
})

const Layer = v.object({
  name: Text,
  width: Amount,
  height: Amount,
  offsetx: Amount,
  offsety: Amount,
  compression: Text,
  // The tiles are checked as they are read, which saves a copy of millions of them.
  data: v.optional(v.union([v.string(), v.custom<number[]>(Array.isArray)])),
  objects: v.optional(v.array(MapObject), []),
  layers: v.optional(v.array(v.unknown()), []),
})

const Tile = v.object({ id: Amount, type: Text, class: Text })

const MapFile = v.object({
  orientation: v.optional(v.string(), 'orthogonal'),
  infinite: v.optional(v.boolean(), false),
  tilewidth: Amount,
  tileheight: Amount,
  layers: v.array(Layer),
  // Before Tiled 1.2 these two lists had other shapes. A map is readable without them.
  properties: v.fallback(v.array(v.object({ name: Text, value: v.unknown() })), []),
  tilesets: v.fallback(
    v.array(
      v.object({ firstgid: Amount, objectalignment: Text, tiles: v.optional(v.array(Tile), []) }),
    ),
    [],
  ),
})

export function readTmj(source: Source): TiledMap {
  const data = parseJson(source)
  refuseTileset(data)
  const map = checkShape(MapFile, data)
  const layers = flatten(map.layers, ({ offsetx, offsety, layers }) => ({
    offset: [offsetx, offsety],
    inner: layers.map((layer) => checkShape(Layer, layer)),
  }))
  const title = map.properties.find(({ name }) => name === 'title')?.value
  return {
    title: typeof title === 'string' ? title : '',
    orientation: map.orientation,
    infinite: map.infinite,
    layers: layers.flatMap(([{ name, width, height, data, compression }, offset]) => {
      if (data === undefined) return []
      const tiles = (): Iterable<number> =>
        typeof data === 'string' ? base64Tiles(data, compression, width * height) : data
      return [{ name, width, height, offset, tiles }]
    }),
    tilesets: map.tilesets.map((tileset) => ({ ...tileset, tiles: tileset.tiles.map(withType) })),
    tile: { width: map.tilewidth, height: map.tileheight },
    objects: layers.flatMap(([{ objects }, offset]) =>
      objects.map((object) => ({ ...withType(object), offset })),
    ),
  }
}

function withType<Thing extends { type: string; class: string }>(thing: Thing): Thing {
  return { ...thing, type: thing.type || thing.class }
}
