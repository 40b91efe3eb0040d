// Chooses the grid on which some ink is read: a fitted one, exact blocks, or a pixel a cell.

import { SOLID, THIN_WALLS } from '../../maze/cell.ts'
import { type Area, type Size, sameSize, wholeArea } from '../../maze/geometry.ts'
import { MAX_SIDE } from '../../maze/maze.ts'
import type { Picture } from '../png/palette.ts'
import { type Cells, isDoubled, readCells } from './cells.ts'
import { findEnclosure } from './enclosure.ts'
import type { Ink } from './ink.ts'
import {
  areaOf,
  divide,
  divideAsTold,
  exactBlockSide,
  type Fit,
  fitLattice,
  halve,
  type Lattice,
  sizeOf,
} from './lattice.ts'

/** A picture no larger than this is likely to have a pixel a cell. */
const SMALL_PICTURE = 100
/** Two sides of a thin border are often just outside the picture. */
export const HALF_A_BORDER = 0.4
/** In pixels. Edges that are closer together keep to many a grid. */
const PLAIN_PITCH = 4
/** The least share of the edges that lie on the grid: with a border, without, to be sure, and in a close fit. */
const EXPLAINED = { bordered: 0.55, open: 0.85, sure: 0.8, close: 0.97 }
/** The greatest share of the cells or walls that are partly inked: to be sure, on a given grid, and at all. */
const UNCLEAR = { sure: 0.005, given: 0.05, most: 0.15 }

export interface Reading extends Cells {
  readonly lattice: Lattice
  /** `none` means that each pixel was read as a cell. */
  readonly grid: 'sure' | 'doubtful' | 'none'
}

/** Null if the ink shows no grid, and has more pixels than a maze has cells. `told` is the user's grid. */
export function readInk(picture: Picture, ink: Ink, told: Size | undefined): Reading | null {
  const read = (lattice: Lattice, grid: Reading['grid']): Reading => ({
    ...readCells(picture, ink, lattice),
    lattice,
    grid,
  })
  const whole = wholeArea(ink)
  const { enclosure, exact } = findAreas(ink)
  // A JPEG stores its colours for two pixels each way, so its noise comes in blocks too.
  const exactSide = picture.lossy && exact?.side === 2 ? undefined : exact?.side
  const fit = fitLattice(ink, enclosure ?? whole)
  const fitted = fit && isAllowed(sizeOf(fit.lattice)) ? read(fit.lattice, 'sure') : null

  let found: Reading | null = null
  if (fit && fitted && isGoodFit(fit, fitted, ink, { exactSide, enclosed: !!enclosure })) {
    found = isDoubled(fitted) ? read(halve(fit.lattice), 'doubtful') : fitted
    if (isOdd(found) || fit.explained < EXPLAINED.sure) found = { ...found, grid: 'doubtful' }
  } else {
    const { area, side } = exact ?? { area: whole, side: 1 }
    const size = { width: area.width / side, height: area.height / side }
    if (isAllowed(size))
      found = read(divide(area, size), exactSide ? 'sure' : exact ? 'doubtful' : 'none')
  }
  if (!told) return found
  if (found && sameSize(found, told)) return { ...found, grid: 'sure' }
  return [enclosure ?? (found ? areaOf(found.lattice) : whole), whole]
    .map((area) => read(divideAsTold(ink, area, told), 'sure'))
    .map(
      (reading): Reading =>
        reading.unclear > UNCLEAR.given ? { ...reading, grid: 'doubtful' } : reading,
    )
    .reduce(better)
}

/** An area that is made of square blocks, to the pixel. */
interface Blocks {
  readonly area: Area
  readonly side: number
}

/** The maze's border if it has one, and the innermost area whose blocks are larger than a pixel. */
function findAreas(ink: Ink): { enclosure: Area | null; exact: Blocks | null } {
  const blocksOf = (area: Area): Blocks => ({ area, side: exactBlockSide(ink, area) })
  const whole = blocksOf(wholeArea(ink))
  const open = { enclosure: null, exact: whole.side > 1 ? whole : null }
  const found = findEnclosure(ink)
  if (!found) return open
  const inner = sameSize(found.area, ink) ? whole : blocksOf(found.area)
  // Blocks that reach the picture's edge, like those within, are no caption and no frame.
  const isPart = found.isDoubtful || Math.min(found.area.width, found.area.height) < 3 * whole.side
  const isBlocks = whole.side > 1 ? whole.side === inner.side : isSmall(ink)
  if (isPart && isBlocks) return open
  return { enclosure: found.area, exact: inner.side > 1 ? inner : open.exact }
}

function isSmall({ width, height }: Size): boolean {
  return Math.max(width, height) <= SMALL_PICTURE
}

/** Few programs draw both blocks and thin walls, but many draw lines over blocks. */
function isOdd({ kind, cells, isBareGrid, unclear }: Cells): boolean {
  const hasBlocks = kind === 'thin' && cells.includes(SOLID)
  return hasBlocks || isBareGrid || unclear > UNCLEAR.sure
}

function isAllowed({ width, height }: Size): boolean {
  return Math.max(width, height) <= MAX_SIDE
}

/** Some lattice fits any few edges. The smaller the picture or its cells, the better the fit must be. */
function isGoodFit(
  { lattice, hasLines, explained, isPerfect }: Fit,
  { width, height, unclear, closure }: Cells,
  picture: Size,
  { exactSide, enclosed }: { exactSide: number | undefined; enclosed: boolean },
): boolean {
  const area = areaOf(lattice)
  const pitch = Math.min(area.width / width, area.height / height)
  const isClose = explained > EXPLAINED.close
  if (exactSide) {
    // Lines whose thickness divides the pitch make the picture exact blocks too.
    const isFine = exactSide < PLAIN_PITCH && enclosed
    const isCoarser = hasLines ? isPerfect || isFine : pitch >= PLAIN_PITCH * exactSide && isClose
    return isCoarser && unclear === 0
  }
  const small = isSmall(picture)
  const isBounded = enclosed || (isClose && closure > HALF_A_BORDER)
  if (hasLines ? (small || !isBounded) && !isPerfect : pitch < (small ? PLAIN_PITCH : 2))
    return false
  if (small || pitch < PLAIN_PITCH) return isClose && unclear < UNCLEAR.sure
  return explained >= (enclosed ? EXPLAINED.bordered : EXPLAINED.open) && unclear <= UNCLEAR.most
}

export const BEST_MERIT = 6

/** A grid counts for most, and then a border. */
export function merit(reading: Reading | null): number {
  if (!reading) return -1
  if (!hasWalls(reading) || reading.cells.every((cell) => cell === SOLID)) return 0
  if (reading.isBareGrid) return 2
  const grid = { none: 1, doubtful: 3, sure: reading.isByWeight ? 3.5 : 4 }[reading.grid]
  return grid + (hasBorder(reading) ? 2 : 0)
}

/** Of equals, the first. */
export function better<Found extends Reading | null>(first: Found, second: Found): Found {
  return merit(second) > merit(first) ? second : first
}

export function hasBorder({ closure }: Cells): boolean {
  return closure >= 0.7
}

export function hasWalls({ cells }: Cells): boolean {
  return cells.some((cell) => cell === SOLID || cell & THIN_WALLS)
}
