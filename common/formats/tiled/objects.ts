// Where Tiled shows an object, and which end of the maze it stands for.

import type { Point } from '../../maze/geometry.ts'
import { TILE_BITS, type TiledMap, type TiledObject, type TileLayer, type Tileset } from './map.ts'

type End = 'start' | 'goal'

/** The objects that have an end's name, or else those that have its class or a tile of it. */
export function objectsOf(end: End, map: TiledMap): TiledObject[] {
  const named = map.objects.filter(({ name }) => endCalled(name) === end)
  if (named.length > 0) return named
  const tileClasses = classesOfTiles(map)
  return map.objects.filter(
    ({ name, type, gid }) =>
      !endCalled(name) && endCalled(type || tileClasses.get(gid & TILE_BITS)) === end,
  )
}

/** By the number that a layer or an object gives the tile. */
export function classesOfTiles({ tilesets }: TiledMap): Map<number, string> {
  return new Map(
    tilesets.flatMap(({ firstgid, tiles }) => tiles.map(({ id, type }) => [firstgid + id, type])),
  )
}

function endCalled(word = ''): End | undefined {
  if (/^start$/i.test(word)) return 'start'
  return /^(goal|exit|end|finish)$/i.test(word) ? 'goal' : undefined
}

/** The cell of a layer under an object's centre. Turns and offsets apply on the screen. */
export function cellUnder(object: TiledObject, layer: TileLayer, map: TiledMap): Point {
  const { width, height } = map.tile
  const isIsometric = map.orientation === 'isometric'
  // On an isometric map an object's place counts a tile's height for each cell, along both axes.
  const toScreen = (x: number, y: number): Point =>
    isIsometric ? [((x - y) * width) / height / 2, (x + y) / 2] : [x, y]
  const [right, down] = object.gid
    ? towardsTile(object, map)
    : toScreen(object.width / 2, object.height / 2)
  const angle = (object.rotation * Math.PI) / 180
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
  const turned = [right * cos - down * sin, right * sin + down * cos]
  const [x, y] = toScreen(object.x, object.y).map(
    (at, axis) =>
      (at + turned[axis] + object.offset[axis] - layer.offset[axis]) / [width, height][axis],
  )
  // A quarter turn is not exact, and may fall just short of a cell's edge.
  const whole = (cells: number): number => Math.floor(cells + 1e-9)
  return isIsometric ? [whole(y + x), whole(y - x)] : [whole(x), whole(y)]
}

/** From an object's place to the centre of the tile that it shows, or its foot if it stands up. */
function towardsTile(object: TiledObject, map: TiledMap): Point {
  const isIsometric = map.orientation === 'isometric'
  const stated = tilesetOf(object, map)?.objectalignment ?? ''
  const usual = isIsometric ? 'bottom' : 'bottomleft'
  const anchor = ['', 'unspecified'].includes(stated) ? usual : stated
  const share = (first: string, last: string): number =>
    anchor.includes(first) ? 0 : anchor.includes(last) ? 1 : 0.5
  const [width, height] = [object.width || map.tile.width, object.height || map.tile.height]
  const foot = isIsometric ? Math.min(height, map.tile.height) : height
  return [(0.5 - share('left', 'right')) * width, (1 - share('top', 'bottom')) * height - foot / 2]
}

function tilesetOf({ gid }: TiledObject, { tilesets }: TiledMap): Tileset | undefined {
  return tilesets.findLast(({ firstgid }) => firstgid <= (gid & TILE_BITS))
}
