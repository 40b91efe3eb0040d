// Tries the ways in which a picture may show a maze, and takes the one that makes most sense.

import { SOLID, THIN_WALLS } from '../../maze/cell.ts'
import { type Area, type Size, sameSize, wholeArea } from '../../maze/geometry.ts'
import { MAX_SIDE } from '../../maze/maze.ts'
import type { ReadOptions } from '../input/parsed.ts'
import type { Picture } from '../png/palette.ts'
import { type Cells, readCells } from './cells.ts'
import { findEnclosure } from './enclosure.ts'
import { type Ink, inverseOf, type Shades, type Shading } from './ink.ts'
import {
  areaOf,
  divide,
  divideAsTold,
  exactBlockSide,
  type Fit,
  fitLattice,
  type Lattice,
  sizeOf,
} from './lattice.ts'

/** A picture no larger than this is likely to have a pixel a cell. */
const SMALL_PICTURE = 100
const MOST_GAPS = 4.5

export interface Interpretation extends Cells {
  readonly shading: Shading
  readonly lattice: Lattice
  /** `none` means that each pixel was read as a cell. */
  readonly grid: 'sure' | 'doubtful' | 'none'
}

/** Null if the picture shows no grid, and has more pixels than a maze has cells. */
export function interpret(
  picture: Picture,
  shades: Shades,
  { walls, cells }: ReadOptions,
): Interpretation | null {
  const bestOf = (shade: readonly string[]): Interpretation | null => {
    let best: Interpretation | null = null
    for (const shading of shades.shadings(shade)) {
      if (merit(best) === BEST_MERIT) break
      const next = readWith(picture, shades.inkFor(shading), cells)
      if (next && merit(next) > merit(best)) best = { ...next, shading }
    }
    return best
  }
  // Light walls on light paper have no outline but that of their floor, or a plot's axes.
  const invert = (dark: Interpretation | null): Interpretation | null => {
    if (dark?.kind !== 'block') return null
    const shading = inverseOf(dark.shading)
    return { ...dark, ...readCells(picture, shades.inkFor(shading), dark.lattice), shading }
  }

  const usual = bestOf(walls ?? ['dark'])
  if (walls) {
    if (walls.join().toLowerCase() !== 'light' || isTextbook(usual)) return usual
    const inverse = invert(bestOf(['dark']))
    return isTextbook(inverse) || merit(inverse) > merit(usual) ? inverse : usual
  }
  if (usual && isTextbook(usual) && !isMostlyWall(shades, usual)) return usual
  const inverse = [bestOf(['light']), invert(usual)].find(isTextbook)
  return inverse && (!isTextbook(usual) || inverse.kind === 'thin') ? inverse : usual
}

type Reading = Omit<Interpretation, 'shading'>

const BEST_MERIT = 6

function merit(reading: Reading | null): number {
  if (!reading) return -1
  if (!hasWalls(reading) || reading.cells.every((cell) => cell === SOLID)) return 0
  return 1 + { none: 0, doubtful: 2, sure: 3 }[reading.grid] + (reading.closure >= 0.7 ? 2 : 0)
}

export function hasWalls({ cells }: Cells): boolean {
  return cells.some((cell) => cell === SOLID || cell & THIN_WALLS)
}

/** A maze with a border, of thin walls or of blocks that stand where thin walls would. */
function isTextbook(reading: Cells | null): boolean {
  if (!reading) return false
  const { width, height, kind, cells, closure } = reading
  if ((1 - closure) * 2 * (width + height) > MOST_GAPS) return false
  if (kind === 'thin') return Math.min(width, height) >= 3 && !cells.includes(SOLID)
  let floor = 0
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      const isInner = x > 0 && y > 0 && x < width - 1 && y < height - 1
      if (isInner && cells[index] !== SOLID) floor++
      if (x % 2 === y % 2 && (cells[index] === SOLID) !== (x % 2 === 0)) return false
    }
  }
  // Its rooms are joined.
  return Math.min(width, height) >= 7 && floor >= 2 * (width >> 1) * (height >> 1) - 1
}

/** Light lines on a dark ground also look like thick, dark walls. */
function isMostlyWall(shades: Shades, { shading }: Interpretation): boolean {
  const [most, least] = shades.symbols(shading)
  return most.wall && most.count > 2 * least.count
}

function readWith(picture: Picture, ink: Ink, told: Size | undefined): Reading | null {
  const read = (lattice: Lattice, grid: Reading['grid']): Reading => ({
    ...readCells(picture, ink, lattice),
    lattice,
    grid,
  })
  const whole = wholeArea(ink)
  const enclosure = enclosureOf(ink)
  const exact = [...(enclosure ? [enclosure] : []), whole]
    .map((area) => ({ area, side: exactBlockSide(ink, area) }))
    .find(({ side }) => side > 1)
  const fit = fitLattice(ink, enclosure ?? whole)
  const fitted = fit && isAllowed(sizeOf(fit.lattice)) ? read(fit.lattice, 'sure') : null

  let found: Reading | null = null
  if (fit && fitted && holds(fit, fitted, ink, { exactSide: exact?.side, enclosed: !!enclosure })) {
    found = fitted.unclear > 0.005 || fit.explained < 0.8 ? { ...fitted, grid: 'doubtful' } : fitted
  } else {
    const { area, side } = exact ?? { area: whole, side: 1 }
    const size = { width: area.width / side, height: area.height / side }
    if (isAllowed(size)) found = read(divide(area, size), exact ? 'sure' : 'none')
  }
  if (!told) return found
  if (found && sameSize(found, told)) return { ...found, grid: 'sure' }
  return [enclosure ?? (found ? areaOf(found.lattice) : whole), whole]
    .map((area) => read(divideAsTold(ink, area, told), 'sure'))
    .map(
      (reading): Reading => (reading.unclear > 0.05 ? { ...reading, grid: 'doubtful' } : reading),
    )
    .reduce((a, b) => (merit(b) > merit(a) ? b : a))
}

/** Blocks that reach the picture's edge, like those within, are no caption and no frame. */
function enclosureOf(ink: Ink): Area | null {
  const found = findEnclosure(ink)
  if (!found) return null
  const side = exactBlockSide(ink, wholeArea(ink))
  const isPart = found.isDoubtful || Math.min(found.area.width, found.area.height) < 3 * side
  const isBlocks = side > 1 ? side === exactBlockSide(ink, found.area) : isSmall(ink)
  return isPart && isBlocks ? null : found.area
}

function isSmall({ width, height }: Size): boolean {
  return Math.max(width, height) <= SMALL_PICTURE
}

function isAllowed({ width, height }: Size): boolean {
  return Math.max(width, height) <= MAX_SIDE
}

/** Some lattice fits any few edges. The smaller the picture or its cells, the better the fit must be. */
function holds(
  { lattice, hasLines, explained, isPerfect }: Fit,
  { width, height, unclear }: Cells,
  picture: Size,
  { exactSide, enclosed }: { exactSide: number | undefined; enclosed: boolean },
): boolean {
  const area = areaOf(lattice)
  const pitch = Math.min(area.width / width, area.height / height)
  if (exactSide) {
    // Lines whose thickness divides the pitch make the picture exact blocks too.
    const isFine = exactSide < 4 && enclosed
    const isCoarser = hasLines ? isPerfect || isFine : pitch >= 4 * exactSide && explained > 0.97
    return isCoarser && unclear === 0
  }
  if (hasLines && (isSmall(picture) || !enclosed) && !isPerfect) return false
  // A few edges that are a pixel apart keep to many a rhythm.
  if (!hasLines && pitch < (isSmall(picture) ? 4 : 2)) return false
  if (isSmall(picture) || pitch < 4) return explained > 0.97 && unclear < 0.005
  return explained >= (enclosed ? 0.55 : 0.85) && unclear <= 0.15
}
