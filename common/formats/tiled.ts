// A tile layer of a map made with the Tiled editor, as TMX or JSON.

import { MazeError } from '../maze/error.ts'
import { indexOf, isInside, pointOf } from '../maze/geometry.ts'
import { checkSize, type Maze } from '../maze/maze.ts'
import { counted } from '../words.ts'
import type { Format } from './format.ts'
import { opensJsonObject } from './input/document.ts'
import type { ParsedMaze, ReadOptions } from './input/parsed.ts'
import { quote, type Source } from './input/source.ts'
import { SymbolGrid } from './input/symbols.ts'
import { fitTitle } from './limits.ts'
import { symbolRows } from './output/marks.ts'
import { encodeLines, escapeXml } from './output/text.ts'
import { cellUnder, type TiledMap, type TileLayer } from './tiled/map.ts'
import { readTmj } from './tiled/tmj.ts'
import { readTmx } from './tiled/tmx.ts'

/** The bits above these say how a tile is flipped. */
const TILE_BITS = 0x0fff_ffff
const NO_TILE = '0'
const TILE_PIXELS = 16
const JSON_FIELD = /"(tiledversion|tilewidth|tileheight|tilesets|layers|compressionlevel)"\s*:/

export const tiled: Format = { walls: 'blocks', detect, read, write }

function detect(source: Source): boolean {
  if (/^\s*<[?!a-z]/i.test(source.head[0]?.text ?? '')) return true
  return opensJsonObject(source) && source.head.some(({ text }) => JSON_FIELD.test(text))
}

function read(source: Source, options: ReadOptions): ParsedMaze {
  const map = opensJsonObject(source) ? readTmj(source) : readTmx(source)
  if (map.infinite)
    throw new MazeError('This map is infinite. In Tiled, untick Infinite in the map properties.')
  if (map.orientation !== 'orthogonal' && map.orientation !== 'isometric') {
    throw new MazeError(`A maze has square cells, but this map is ${quote(map.orientation)}.`)
  }
  const grid = gridOf(chooseLayer(source, map))
  const named = options.walls ? grid.resolve(source, options.walls) : map.wallTiles.map(String)
  const guessed = !options.walls && named.length === 0
  const cellsNamed = (name: RegExp): number[] =>
    map.objects
      .filter((object) => name.test(object.name))
      .map((object) => {
        const point = cellUnder(object, map.tile)
        if (isInside(grid, point)) return indexOf(grid, point)
        throw new MazeError(`The object ${quote(object.name)} is not on the map.`)
      })
  return {
    ...grid.toParsed(source, guessed ? guessWalls(grid) : named, guessed),
    title: fitTitle(map.title),
    start: options.start ? undefined : cellsNamed(/^start$/i)[0],
    goals: options.goals?.length ? undefined : cellsNamed(/^(goal|exit|end|finish)$/i),
  }
}

function chooseLayer(source: Source, { layers }: TiledMap): TileLayer {
  if (layers.length === 0) throw new MazeError('This map has no tile layer.')
  const layer = layers.find(({ name }) => /wall|colli|maze|obstacle|block/i.test(name)) ?? layers[0]
  if (layers.length > 1)
    source.warn(`Of ${layers.length} tile layers, only ${quote(layer.name)} was read.`)
  return layer
}

function gridOf(layer: TileLayer): SymbolGrid {
  checkSize(layer)
  const { width, height } = layer
  const grid = new SymbolGrid(width, height, () => undefined)
  let count = 0
  for (const tile of layer.tiles()) {
    if (!Number.isInteger(tile) || tile < 0) {
      throw new MazeError(`The tile at (${pointOf(layer, count)}) is not a whole number.`)
    }
    if (count < width * height) grid.set(count, tile & TILE_BITS)
    count++
  }
  if (count === width * height) return grid
  throw new MazeError(
    `The layer has ${counted(count, 'tile')}, but its size is ${width}×${height}.`,
  )
}

/** On a layer with bare cells every tile is a wall. On a full one, the tile that frames it. */
function guessWalls(grid: SymbolGrid): string[] {
  const tiles = grid.present()
  return tiles.includes(NO_TILE) ? tiles.filter((tile) => tile !== NO_TILE) : [grid.border()[0][0]]
}

function write(maze: Maze): Uint8Array {
  const size = `width="${maze.width}" height="${maze.height}"`
  const tileSize = `tilewidth="${TILE_PIXELS}" tileheight="${TILE_PIXELS}"`
  const objects = [maze.start, ...maze.goals].map((index, i) => {
    const [x, y] = pointOf(maze, index).map((cells) => (cells + 0.5) * TILE_PIXELS)
    return `  <object id="${i + 1}" name="${i === 0 ? 'start' : 'goal'}" x="${x}" y="${y}"><point/></object>`
  })
  return encodeLines([
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<map version="1.10" orientation="orthogonal" ${size} ${tileSize} nextlayerid="3" nextobjectid="${objects.length + 1}">`,
    ` <properties><property name="title" value="${escapeXml(maze.title)}"/></properties>`,
    ` <tileset firstgid="1" name="maze" ${tileSize} tilecount="2" columns="0">`,
    '  <tile id="0" type="floor"/>',
    '  <tile id="1" type="wall"/>',
    ' </tileset>',
    ` <layer id="1" name="maze" ${size}>`,
    '  <data encoding="csv">',
    symbolRows(maze, { wall: '2', floor: '1' }, ',').join(',\n'),
    '  </data>',
    ' </layer>',
    ' <objectgroup id="2" name="ends">',
    ...objects,
    ' </objectgroup>',
    '</map>',
  ])
}
