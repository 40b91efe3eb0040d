// A picture of a maze. PNG, JPEG, GIF and BMP are read, and PNG is written.

import { SOLID } from '../maze/cell.ts'
import { MazeError } from '../maze/error.ts'
import { checkSize } from '../maze/frame.ts'
import {
  clampInside,
  indexOf,
  isInBounds,
  type Point,
  type Size,
  wholeArea,
} from '../maze/geometry.ts'
import { MAX_SIDE, type MazeKind } from '../maze/maze.ts'
import type { Format } from './format.ts'
import type { Ends, ParsedMaze, ReadOptions } from './input/parsed.ts'
import { Source } from './input/source.ts'
import { warnOfGuessedWalls } from './input/symbols.ts'
import { json } from './json.ts'
import { fitTitle } from './limits.ts'
import { type Cells, readCells } from './picture/cells.ts'
import { decodePicture, isPicture } from './picture/decode.ts'
import { Shades } from './picture/ink.ts'
import { type Interpretation, interpretPicture, isShadeDoubtful } from './picture/interpret.ts'
import { areaOf, divide } from './picture/lattice.ts'
import { hasBorder, hasWalls } from './picture/reading.ts'
import type { Spot } from './picture/spots.ts'
import { looksLikePhoto, readTones } from './picture/tones.ts'
import { findText } from './png/chunks.ts'
import { mazeInside } from './png/enclosed.ts'
import { withoutOwnMargin } from './png/margin.ts'
import { GRID_KEYWORD, paintPng } from './png/paint.ts'
import type { Picture } from './png/palette.ts'

/** A maze drawn at a pixel a cell has about twice this. */
const FINE_EDGE_SHARE = 0.25

/** The picture can be read all the same, by giving its columns and rows. */
export class NoGridError extends MazeError {}

export const png: Format = { walls: 'both', detect: isPicture, read, write: paintPng }

function read(source: Source, options: ReadOptions): ParsedMaze {
  if (options.cells) checkSize(options.cells)
  const pixels = decodePicture(source)
  const { chunks = [] } = pixels
  const enclosed = !options.cells && mazeInside(chunks)
  if (enclosed) return json.read(new Source(enclosed), options)
  const title = fitTitle(findText(chunks, 'Title') ?? '')
  const shown = readTones(pixels, (fraction) => source.report(0.8 * fraction))
  const picture = withoutOwnMargin(shown)
  if (options.cells) checkCellsFit(options.cells, picture)
  const stated = !options.cells && readStated(picture, findText(chunks, GRID_KEYWORD))
  if (stated) return { ...mazeOf(stated), title }

  const found = interpretPicture(picture, options)
  if (
    found?.grid !== 'sure' &&
    !options.cells &&
    !hasGridAndBorder(found) &&
    looksLikePhoto(pixels)
  ) {
    throw new NoGridError(
      'This picture looks like a photo. Only a maze that is drawn on a straight, even grid can be read.',
    )
  }
  if (!found) {
    throw new NoGridError(
      `No regular grid was found in the picture, and at ${picture.width}×${picture.height} pixels ` +
        `it is too large to have a pixel a cell. A maze has at most ${MAX_SIDE} cells a side.`,
    )
  }
  const { shades } = found
  const isDoubtful = warnOfGrid(source, picture, found)
  const wallsGuessed = !options.walls && isShadeDoubtful(found)
  if (wallsGuessed) warnOfGuessedWalls(source, found.shading.walls)
  const maze = mazeOf(found)
  const ends = maze.start === undefined && !maze.goals?.length ? endsAtSpots(found) : null
  if (ends) source.warn('The green mark was read as the start, and the red one as the goal.')
  const isBlurred = ends !== null && picture.lossy === true
  if (isBlurred) source.warn('A JPEG blurs colours, so check the walls next to those marks.')
  if (shades.hasOtherMarks(found.shading, ends !== null))
    source.warn('Coloured marks in the picture were read as floor.')
  const { x, y, width, height } = areaOf(found.lattice)
  const area = { x: x + found.picture.x, y: y + found.picture.y, width, height }
  return {
    ...maze,
    ...ends,
    endsGuessed: { start: isBlurred, goals: isBlurred },
    title,
    symbols: shades.symbols(found.shading),
    wallsGuessed,
    grid: { picture: { width: shown.width, height: shown.height }, area, isDoubtful },
  }
}

function checkCellsFit(cells: Size, picture: Size): void {
  if (cells.width <= picture.width && cells.height <= picture.height) return
  throw new MazeError(
    `A picture of ${picture.width}×${picture.height} pixels cannot show ${cells.width}×${cells.height} cells.`,
  )
}

/** A wall of bricks has a lattice too, but no border. */
function hasGridAndBorder(found: Interpretation | null): boolean {
  return found?.grid === 'doubtful' && hasBorder(found)
}

/** By the grid that Mazeroom noted in the file, unless the picture has been resized since. */
function readStated(picture: Picture, note = ''): Cells | null {
  const match = /^1 (block|thin) (\d+) (\d+) (\d+)x(\d+)$/.exec(note)
  if (!match) return null
  const [pitch, wall, width, height] = match.slice(2).map(Number)
  const fits = (cells: number, pixels: number): boolean => cells * pitch + wall === pixels
  if (wall >= pitch || !fits(width, picture.width) || !fits(height, picture.height)) return null
  const lattice = divide(wholeArea(picture), { width, height }, wall)
  const shades = new Shades(picture)
  const ink = shades.inkFor(shades.shadings(['dark'])[0])
  return { ...readCells(picture, ink, lattice, true), kind: match[1] as MazeKind }
}

function mazeOf({ kind, width, height, cells, gaps, marked }: Cells): ParsedMaze {
  const { start: starts, goal: goals, teleporter: teleporters, landing: landings } = marked
  if (starts.length > 1 || teleporters.length > 1 || teleporters.length !== landings.length) {
    throw new MazeError(
      'The picture must show at most one start, and one teleporter with one landing or neither.',
    )
  }
  const teleporter = teleporters.length > 0 ? { from: teleporters[0], to: landings[0] } : null
  return { kind, title: '', width, height, cells, gaps, start: starts[0], goals, teleporter }
}

/** Returns whether the user should check the grid. */
function warnOfGrid(source: Source, picture: Picture, found: Interpretation): boolean {
  const read = `The picture of ${picture.width}×${picture.height} pixels was read as ${found.width}×${found.height} cells`
  if (!hasWalls(found)) source.warn('The picture shows no walls. Transparent ones count as floor.')
  else if (found.grid === 'doubtful') source.warn(`${read}, but not all of it fits that grid.`)
  else if (found.grid === 'none' && edgeShare(found.picture) < FINE_EDGE_SHARE)
    source.warn(
      'No regular grid was found in the picture, so each pixel was read as a cell. If it is tilted, straighten and crop it first.',
    )
  else {
    if (found.width < picture.width) source.warn(`${read}.`)
    return false
  }
  return true
}

/** How many of the pixels differ from the one before. */
function edgeShare({ tones }: Picture): number {
  let edges = 0
  for (let i = 1; i < tones.length; i++) if (tones[i] !== tones[i - 1]) edges++
  return edges / tones.length
}

function endsAtSpots(found: Interpretation): Ends | null {
  const [start, goal] = found.shades.spots?.map((spot) => cellAtSpot(found, spot)) ?? []
  return start === undefined || goal === undefined || start === goal
    ? null
    : { start, goals: [goal] }
}

/** The nearest floor, since an arrow or a word stands beside the maze. A long route is no spot. */
function cellAtSpot(found: Interpretation, { centre, radius }: Spot): number | undefined {
  const area = areaOf(found.lattice)
  const pitch = area.width / found.width
  const place: Point = [
    (centre[0] - area.x) / pitch,
    ((centre[1] - area.y) * found.height) / area.height,
  ]
  if (radius > 1.5 * pitch && isInBounds(found, place)) return undefined
  const [x, y] = clampInside(found, [Math.floor(place[0]), Math.floor(place[1])])
  const distance = ([x, y]: Point): number => Math.hypot(x + 0.5 - place[0], y + 0.5 - place[1])
  return [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].map((right): Point => [x + right, y + down]))
    .filter((cell) => isInBounds(found, cell) && found.cells[indexOf(found, cell)] !== SOLID)
    .sort((a, b) => distance(a) - distance(b))
    .map((cell) => indexOf(found, cell))[0]
}
