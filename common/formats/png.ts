// A picture in which dark is wall: a pixel a cell, larger square cells, or thin lines.

import { SOLID, WALL_BELOW, WALL_RIGHT } from '../maze/cell.ts'
import { MazeError } from '../maze/error.ts'
import type { Size } from '../maze/geometry.ts'
import type { Marker } from '../maze/markers.ts'
import { checkSize, MAX_GOALS, type MazeKind } from '../maze/maze.ts'
import type { Format } from './format.ts'
import { endsAtGaps } from './input/markers.ts'
import type { ParsedMaze, ReadOptions } from './input/parsed.ts'
import { openings } from './input/sides.ts'
import type { Source } from './input/source.ts'
import { fitTitle } from './limits.ts'
import { type Chunk, findText, readChunks, SIGNATURE } from './png/chunks.ts'
import { findLayout, type Layout, regularLayout } from './png/layout.ts'
import { withoutOwnMargin } from './png/margin.ts'
import { GRID_KEYWORD, paintPng } from './png/paint.ts'
import { DARK, MEANINGS } from './png/palette.ts'
import { readHeader } from './png/pixels.ts'
import { chooseShades, type Picture, readTones } from './png/tones.ts'
import { EAST, NORTH, SOUTH, WEST } from './side-bits.ts'

/** A maze drawn at a pixel a cell has about twice this. */
const FINE_EDGE_SHARE = 0.25

export const png: Format = { walls: 'both', detect, read, write: paintPng }

function detect({ bytes }: Source): boolean {
  return SIGNATURE.subarray(0, 4).every((byte, at) => bytes[at] === byte)
}

function read(source: Source, options: ReadOptions): ParsedMaze {
  if (!detect(source)) throw new MazeError('This is not a PNG file.')
  const [first] = readChunks(source.bytes)
  const header = readHeader(first)
  const chunks = [...readChunks(source.bytes)]
  const picture = withoutOwnMargin(readTones(source, header, chunks))
  const stated = statedGrid(picture, chunks)
  const symbols = stated ? [] : chooseShades(picture, options.walls)
  const layout = stated?.layout ?? findLayout(picture)
  const parsed = layout.thin ? readThin(picture, layout) : readCells(picture, layout)
  if (!stated) warnOfReading(source, picture, parsed)
  return {
    ...parsed,
    symbols,
    kind: stated?.kind ?? parsed.kind,
    title: fitTitle(findText(chunks, 'Title') ?? ''),
  }
}

function warnOfReading(source: Source, { width, height, tones }: Picture, cells: Size): void {
  if (!tones.includes(DARK)) {
    source.warn('The picture shows no walls. Pale or transparent ones count as floor.')
  } else if (cells.width < width) {
    source.warn(
      `The picture of ${width}×${height} pixels was read as ${cells.width}×${cells.height} cells.`,
    )
  } else if (edgeShare(tones) < FINE_EDGE_SHARE) {
    source.warn(
      'No regular grid was found in the picture, so each pixel was read as a cell. ' +
        'If its cells are larger, crop it to the maze and remove any grid lines.',
    )
  }
}

/** How many of the pixels differ from the one before. */
function edgeShare(tones: Uint8Array): number {
  let edges = 0
  for (let i = 1; i < tones.length; i++) if (tones[i] !== tones[i - 1]) edges++
  return edges / tones.length
}

/** The grid that Mazeroom noted in the file, unless the picture has been resized since. */
function statedGrid(
  picture: Picture,
  chunks: readonly Chunk[],
): { kind: MazeKind; layout: Layout } | null {
  const match = /^1 (block|thin) (\d+) (\d+) (\d+)x(\d+)$/.exec(
    findText(chunks, GRID_KEYWORD) ?? '',
  )
  if (!match) return null
  const [pitch, wall, width, height] = match.slice(2).map(Number)
  const fits = (cells: number, pixels: number): boolean => cells * pitch + wall === pixels
  if (wall >= pitch || !fits(width, picture.width) || !fits(height, picture.height)) return null
  return { kind: match[1] as MazeKind, layout: regularLayout(picture, pitch, wall) }
}

function readCells(
  { width: stride, tones }: Picture,
  { xs, ys }: Pick<Layout, 'xs' | 'ys'>,
): ParsedMaze {
  const size: Size = { width: xs.length, height: ys.length }
  checkSize(size)
  const cells = new Uint8Array(size.width * size.height)
  const marked: Record<Marker, number[]> = { start: [], goal: [], teleporter: [], landing: [] }
  for (let y = 0, index = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++, index++) {
      const { terrain, marker } = MEANINGS[tones[ys[y] * stride + xs[x]]]
      cells[index] = terrain
      if (marker && marked[marker].length <= MAX_GOALS) marked[marker].push(index)
    }
  }
  const { start: starts, goal: goals, teleporter: teleporters, landing: landings } = marked
  if (starts.length > 1 || teleporters.length > 1 || teleporters.length !== landings.length) {
    throw new MazeError(
      'The picture must show at most one start, and one teleporter with one landing or neither.',
    )
  }
  const teleporter = teleporters.length > 0 ? { from: teleporters[0], to: landings[0] } : null
  return { ...size, kind: 'block', title: '', cells, start: starts[0], goals, teleporter }
}

function readThin(picture: Picture, { xs, ys }: Layout): ParsedMaze {
  const odd = (_: number, i: number): boolean => i % 2 === 1
  const parsed = readCells(picture, { xs: xs.filter(odd), ys: ys.filter(odd) })
  const { width, height, cells } = parsed
  const dark = (x: number, y: number): boolean =>
    picture.tones[ys[y] * picture.width + xs[x]] === DARK
  const sides = new Uint8Array(cells.length)
  for (let y = 1, index = 0; y < 2 * height; y += 2) {
    for (let x = 1; x < 2 * width; x += 2, index++) {
      sides[index] =
        (dark(x, y - 1) ? NORTH : 0) |
        (dark(x + 1, y) ? EAST : 0) |
        (dark(x, y + 1) ? SOUTH : 0) |
        (dark(x - 1, y) ? WEST : 0)
      // The edge of a solid cell is dark too, and is no thin wall.
      if (cells[index] === SOLID) continue
      if (sides[index] & EAST && x + 1 < 2 * width && cells[index + 1] !== SOLID)
        cells[index] |= WALL_RIGHT
      if (sides[index] & SOUTH && y + 1 < 2 * height && cells[index + width] !== SOLID)
        cells[index] |= WALL_BELOW
    }
  }
  // Pale grid lines over blocks are narrow bands too.
  const isBlocks = cells.includes(SOLID) && sides.every((side) => side === 0)
  return {
    ...parsed,
    kind: isBlocks ? 'block' : 'thin',
    likelyEnds: endsAtGaps(openings(parsed, sides)),
  }
}
