// A tile layer of a map made with the Tiled editor, as TMX or JSON.

import { MazeError } from '../maze/error.ts'
import { checkSize } from '../maze/frame.ts'
import { indexOf, isInBounds, pointOf } from '../maze/geometry.ts'
import { MAX_GOALS, type Maze } from '../maze/maze.ts'
import { sum } from '../numbers.ts'
import { counted } from '../words.ts'
import type { Format } from './format.ts'
import { opensJsonObject } from './input/document.ts'
import type { LayerGuess, ParsedMaze, ReadOptions } from './input/parsed.ts'
import { quote, type Source } from './input/source.ts'
import { listSymbols, SymbolGrid } from './input/symbols.ts'
import { fitTitle } from './limits.ts'
import { symbolRows } from './output/marks.ts'
import { encodeLines, escapeXml } from './output/text.ts'
import { TILE_BITS, type TileLayer } from './tiled/map.ts'
import { cellUnder, classesOfTiles, objectsOf } from './tiled/objects.ts'
import { readTmj } from './tiled/tmj.ts'
import { readTmx } from './tiled/tmx.ts'

const NO_TILE = '0'
const WALL_LAYER = /wall|colli|maze|obstacle|block/i
const GROUND_LAYER = /(?<!fore)ground|floor|below|grass/i
/** Each end that is a tile is looked up among them. */
const MAX_TILESETS = 1000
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
  if (map.tilesets.length > MAX_TILESETS)
    throw new MazeError(`The map has more than ${MAX_TILESETS} tilesets.`)
  const classed = [...classesOfTiles(map)].filter(([, type]) => /^wall$/i.test(type))
  const wallTiles = classed.map(([tile]) => `${tile}`)
  const choice = chooseLayer(source, map.layers, options.layer, options.walls ?? wallTiles)
  const layer = map.layers[choice.read]
  const grid = gridOf(layer)
  const named = options.walls ? grid.resolve(source, options.walls) : wallTiles
  const guessed = !options.walls && named.length === 0
  const cellsOf = (end: 'start' | 'goal', most: number): number[] =>
    objectsOf(end, map)
      .slice(0, most)
      .map((object) => {
        const point = cellUnder(object, layer, map)
        if (isInBounds(grid, point)) return indexOf(grid, point)
        throw new MazeError(`The object ${quote(object.name || end)} is not on the map.`)
      })
  return {
    ...grid.toParsed(source, guessed ? guessWalls(grid) : named, guessed),
    title: fitTitle(map.title),
    start: options.start ? undefined : cellsOf('start', 1)[0],
    goals: options.goals?.length ? undefined : cellsOf('goal', MAX_GOALS + 1),
    layer: choice,
  }
}

function chooseLayer(
  source: Source,
  layers: readonly TileLayer[],
  chosen: string | undefined,
  walls: readonly string[],
): LayerGuess {
  const names = layers.map(({ name }) => name)
  if (names.length === 0) throw new MazeError('This map has no tile layer.')
  if (chosen !== undefined) return { names, read: layerCalled(chosen, names), isDoubtful: false }
  const suggestive = [...names.keys()].filter((place) => WALL_LAYER.test(names[place]))
  const plain = suggestive.find((place) => /^walls?$/i.test(names[place]))
  const read = plain ?? suggestive[0] ?? aboveGround(layers, walls)
  if (names.length > 1) {
    const others = listSymbols(names.toSpliced(read, 1))
    source.warn(
      `Of ${names.length} tile layers, only ${quote(names[read])} was read, and not ${others}.`,
    )
  }
  return { names, read, isDoubtful: names.length > 1 && suggestive.length !== 1 }
}

function layerCalled(chosen: string, names: readonly string[]): number {
  const found = [
    /^\d+$/.test(chosen) && Number(chosen) <= names.length ? Number(chosen) - 1 : -1,
    names.indexOf(chosen),
    names.findIndex((name) => name.toLowerCase() === chosen.toLowerCase()),
  ].find((place) => place >= 0)
  if (found !== undefined) return found
  throw new MazeError(`The map has no tile layer ${quote(chosen)}. It has ${listSymbols(names)}.`)
}

/** The first layer, unless it is only ground: it lacks the known `walls`, or makes no maze. */
function aboveGround(layers: readonly TileLayer[], walls: readonly string[]): number {
  const next = layers.findIndex(({ name }, place) => place > 0 && !GROUND_LAYER.test(name))
  if (next < 0) return 0
  const grid = gridOf(layers[0])
  const solid = (walls.length > 0 ? walls : guessWalls(grid)).map((tile) => grid.count(tile))
  const share = sum(solid) / (grid.width * grid.height)
  const isScenery = GROUND_LAYER.test(layers[0].name) && grid.present().length > 4
  return share === 0 || (walls.length === 0 && (share > 0.8 || isScenery)) ? next : 0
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
