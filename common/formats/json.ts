// Mazeroom's own format, which holds everything. Version 1 must stay readable for ever. Its
// readers ignore unknown fields, so a maze that needs more is version 2, and no other is.

import * as v from 'valibot'
import { GROUND, MAX_COST, OUTSIDE, SOLID, TERRAIN, THIN_WALLS, WALL_RIGHT } from '../maze/cell.ts'
import { MazeError } from '../maze/error.ts'
import { checkFrame } from '../maze/frame.ts'
import { pointOf, type Size } from '../maze/geometry.ts'
import { GRID_NAMES } from '../maze/grid/list.ts'
import {
  clearUnusedCells,
  hasThinWalls,
  MAX_GOALS,
  MAX_TITLE_LENGTH,
  MAZE_KINDS,
  type Maze,
  MOVE_COUNTS,
  trimBorderWalls,
} from '../maze/maze.ts'
import { isPlain } from '../maze/moves.ts'
import { counted } from '../words.ts'
import type { Format } from './format.ts'
import { checkShape, opensJsonObject, parseJson } from './input/document.ts'
import { cellAt } from './input/markers.ts'
import type { ParsedMaze } from './input/parsed.ts'
import { quote, type Source } from './input/source.ts'
import { encodeLines, gridRows } from './output/text.ts'

const VERSION = 2

/** Each symbol adds the value at its place to a cell's byte. */
const LAYERS = {
  cells: { symbols: '#.23456789-', values: [...Array(MAX_COST + 1).keys(), OUTSIDE], bits: GROUND },
  thinWalls: {
    symbols: '.|_+4567',
    values: Array.from({ length: 8 }, (_, walls) => walls * WALL_RIGHT),
    bits: THIN_WALLS,
  },
}

const Point = v.strictTuple([v.number(), v.number()])
const Envelope = v.object({ format: v.literal('mazeroom'), version: v.number() })
const Contents = v.object({
  title: v.optional(v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH)), ''),
  kind: v.picklist(MAZE_KINDS),
  width: v.number(),
  height: v.number(),
  start: Point,
  goals: v.pipe(v.array(Point), v.minLength(1), v.maxLength(MAX_GOALS)),
  teleporter: v.nullish(v.object({ from: Point, to: Point }), null),
  cells: v.array(v.string()),
  thinWalls: v.optional(v.array(v.string())),
})

const Additions = v.object({
  grid: v.optional(v.picklist(GRID_NAMES), 'square'),
  moves: v.optional(v.picklist(MOVE_COUNTS), 4),
})

export const json: Format = { walls: 'both', detect: opensJsonObject, read, write: writeJson }

function read(source: Source): ParsedMaze {
  const data = parseJson(source)
  if (!v.is(Envelope, data)) {
    const what = Array.isArray(data)
      ? 'it lists objects whose meaning is known only to the program that wrote them'
      : 'it lacks "format": "mazeroom" and a "version"'
    throw new MazeError(
      `This JSON is not a maze that Mazeroom reads: ${what}. A list of rows, such as [[1,0],[0,0]], is read if it stands alone.`,
    )
  }
  if (data.version !== 1 && data.version !== VERSION) {
    throw new MazeError(
      `The file has version ${data.version}, but this Mazeroom reads versions 1 and ${VERSION}. A newer one may read it.`,
    )
  }
  const file = checkShape(Contents, data)
  const { kind, title, width, height } = file
  const { grid, moves } = checkShape(Additions, data.version === 1 ? {} : data)
  if (data.version === 1 && ('grid' in data || 'moves' in data))
    source.warn(
      `"grid" and "moves" are ignored in version 1. For those, write "version": ${VERSION}.`,
    )
  const frame = checkFrame({ grid, width, height })
  if (frame.width !== width)
    throw new MazeError(
      `A round maze of ${height} rings has a width of ${frame.width}, not ${width}.`,
    )
  const cells = new Uint8Array(width * height)
  addLayer(cells, file, 'cells', file.cells, data.version === 1 ? '-' : '')
  if (file.thinWalls)
    addLayer(cells, file, 'thinWalls', file.thinWalls, grid === 'hexagon' ? '' : '4567')
  trimBorderWalls({ ...frame, cells })
  clearUnusedCells({ ...frame, cells })

  const teleporter = file.teleporter && {
    from: cellAt(file, file.teleporter.from, 'teleporter'),
    to: cellAt(file, file.teleporter.to, 'landing'),
  }
  if (teleporter) {
    const { from, to } = teleporter
    if (from === to || [from, to].some((index) => (cells[index] & TERRAIN) === SOLID)) {
      throw new MazeError('The teleporter and its landing must be on two different floor cells.')
    }
  }
  const start = cellAt(file, file.start, 'start')
  const goals = file.goals.map((goal) => cellAt(file, goal, 'goal'))
  return { kind, title, gridName: grid, moves, width, height, cells, start, goals, teleporter }
}

/** `lacking` are the layer's last symbols, if this version or this grid does not have them. */
function addLayer(
  cells: Uint8Array,
  { width, height }: Size,
  name: keyof typeof LAYERS,
  rows: readonly string[],
  lacking: string,
): void {
  const { values } = LAYERS[name]
  const symbols = LAYERS[name].symbols.replace(lacking, '')
  if (rows.length !== height) {
    throw new MazeError(
      `"${name}" has ${counted(rows.length, 'row')}, but the height is ${height}.`,
    )
  }
  for (const [y, row] of rows.entries()) {
    if (row.length !== width) {
      throw new MazeError(
        `Row ${y} of "${name}" has ${counted(row.length, 'cell')}, but the width is ${width}.`,
      )
    }
    for (let x = 0; x < width; x++) {
      const value = symbols.indexOf(row[x])
      if (value < 0) {
        throw new MazeError(
          `Unknown symbol ${quote(row[x])} at (${x},${y}) in "${name}". Expected one of ${symbols}`,
        )
      }
      cells[y * width + x] |= values[value]
    }
  }
}

/** Exported by itself for the page, which needs no reader in its first load. */
export function writeJson(maze: Maze): Uint8Array {
  const { title, kind, grid, moves, width, height, cells, teleporter } = maze
  const fitsVersion1 = isPlain(maze)
  const fields = Object.entries({
    format: 'mazeroom',
    version: fitsVersion1 ? 1 : VERSION,
    title,
    kind,
    ...(!fitsVersion1 && { grid, moves }),
    width,
    height,
    start: pointOf(maze, maze.start),
    goals: maze.goals.map((goal) => pointOf(maze, goal)),
    teleporter: teleporter && {
      from: pointOf(maze, teleporter.from),
      to: pointOf(maze, teleporter.to),
    },
  }).map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`)
  const layer = (name: keyof typeof LAYERS): string => {
    const { symbols, values, bits } = LAYERS[name]
    const ofByte = Array.from({ length: 256 }, (_, byte) => symbols[values.indexOf(byte & bits)])
    const rows = gridRows(maze, (index) => ofByte[cells[index]])
    return `  "${name}": [\n    "${rows.join('",\n    "')}"\n  ]`
  }
  fields.push(layer('cells'))
  if (hasThinWalls(maze)) fields.push(layer('thinWalls'))
  return encodeLines(['{', fields.join(',\n'), '}'])
}
