// Tries the ways in which a picture may show a maze, and takes the one that makes most sense.

import { SOLID, THIN_WALLS } from '../../maze/cell.ts'
import { type Area, type Size, sameSize, wholeArea } from '../../maze/geometry.ts'
import { MAX_SIDE } from '../../maze/maze.ts'
import type { ReadOptions } from '../input/parsed.ts'
import type { Picture } from '../png/palette.ts'
import { type Cells, isDoubled, readCells } from './cells.ts'
import { findEnclosure } from './enclosure.ts'
import { type Ink, inverseOf, type Shades, type Shading } from './ink.ts'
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
const MOST_GAPS = 4
/** Two sides of a thin border are often just outside the picture. */
const HALF_A_BORDER = 0.4
/** In pixels. Edges that are closer together keep to many a grid. */
const PLAIN_PITCH = 4
/** The least share of the edges that lie on the grid: with a border, without, to be sure, and in a close fit. */
const EXPLAINED = { bordered: 0.55, open: 0.85, sure: 0.8, close: 0.97 }
/** The greatest share of the cells or walls that are partly inked: to be sure, on a given grid, and at all. */
const UNCLEAR = { sure: 0.005, given: 0.05, most: 0.15 }

export interface Interpretation extends Cells {
  readonly shading: Shading
  readonly lattice: Lattice
  /** `none` means that each pixel was read as a cell. */
  readonly grid: 'sure' | 'doubtful' | 'none'
}

/** Null if the picture shows no grid, and has more pixels than a maze has cells. */
export function interpretPicture(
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
    if (walls.join().toLowerCase() !== 'light' || isBorderedMaze(usual)) return usual
    const inverse = invert(bestOf(['dark']))
    return isBorderedMaze(inverse) || merit(inverse) > merit(usual) ? inverse : usual
  }
  if (usual && isBorderedMaze(usual) && !isMostlyWall(shades, usual)) return usual
  const inverse = [bestOf(['light']), invert(usual)].find(isPlainInverse)
  return inverse && (!isBorderedMaze(usual) || inverse.kind === 'thin') ? inverse : usual
}

type Reading = Omit<Interpretation, 'shading'>

const BEST_MERIT = 6

/** A grid counts for most, and then a border. */
function merit(reading: Reading | null): number {
  if (!reading) return -1
  if (!hasWalls(reading) || reading.cells.every((cell) => cell === SOLID)) return 0
  if (reading.isBareGrid) return 2
  const grid = { none: 1, doubtful: 3, sure: reading.isByWeight ? 3.5 : 4 }[reading.grid]
  return grid + (hasBorder(reading) ? 2 : 0)
}

export function hasBorder({ closure }: Cells): boolean {
  return closure >= 0.7
}

/** Light walls are unusual, and so is a maze that is mostly wall but has no rooms. */
export function isShadeDoubtful(found: Interpretation): boolean {
  if (found.shading.walls.includes('light')) return true
  const solid = found.cells.reduce((count, cell) => count + Number(cell === SOLID), 0)
  return solid > 0.6 * found.cells.length && !isBorderedMaze(found)
}

export function hasWalls({ cells }: Cells): boolean {
  return cells.some((cell) => cell === SOLID || cell & THIN_WALLS)
}

/** A maze with a border, of thin walls or of blocks that stand where thin walls would. */
function isBorderedMaze(reading: Cells | null): boolean {
  if (!reading) return false
  const { width, height, kind, cells, closure, gaps = [] } = reading
  if (kind === 'thin')
    return closure > HALF_A_BORDER && gaps.length <= MOST_GAPS && !cells.includes(SOLID)
  if (gapsIn(reading) > MOST_GAPS) return false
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

function gapsIn({ width, height, closure }: Cells): number {
  return Math.round((1 - closure) * 2 * (width + height - 2))
}

/** Light blocks with one gap in their border are also the corridors of a maze that has no border. */
function isPlainInverse(reading: Cells | null): boolean {
  if (!reading || !isBorderedMaze(reading)) return false
  return reading.kind === 'thin'
    ? Math.min(reading.width, reading.height) > 2
    : gapsIn(reading) !== 1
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
  if (
    fit &&
    fitted &&
    isGoodFit(fit, fitted, ink, { exactSide: exact?.side, enclosed: !!enclosure })
  ) {
    found = isDoubled(fitted) ? read(halve(fit.lattice), 'doubtful') : fitted
    if (isOdd(found) || fit.explained < EXPLAINED.sure) found = { ...found, grid: 'doubtful' }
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
      (reading): Reading =>
        reading.unclear > UNCLEAR.given ? { ...reading, grid: 'doubtful' } : reading,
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
