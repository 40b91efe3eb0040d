// Tries the shades that a picture's walls may have, and takes the one that makes most sense.

import { SOLID } from '../../maze/cell.ts'
import type { ReadOptions } from '../input/parsed.ts'
import { type Cropped, crop } from '../png/crop.ts'
import { type Cells, readCells } from './cells.ts'
import { findInsideMargin } from './enclosure.ts'
import { inverseOf, Shades, type Shading } from './ink.ts'
import { BEST_MERIT, better, HALF_A_BORDER, merit, type Reading, readInk } from './reading.ts'

const MOST_GAPS = 4

export interface Interpretation extends Reading {
  /** The part of the picture that was read. */
  readonly picture: Cropped
  readonly shades: Shades
  readonly shading: Shading
}

/** Null if the picture shows no grid, and has more pixels than a maze has cells. */
export function interpretPicture(picture: Cropped, options: ReadOptions): Interpretation | null {
  const whole = interpretShades(picture, options)
  if (isBorderedMaze(whole)) return whole
  // A page of a third colour passes for walls or for floor, and hides the border.
  const area = findInsideMargin(picture)
  const inner = area && interpretShades(crop(picture, area), options)
  return isBorderedMaze(inner) ? inner : whole
}

function interpretShades(picture: Cropped, { walls, cells }: ReadOptions): Interpretation | null {
  const shades = new Shades(picture)
  const readWith = (shading: Shading): Interpretation | null => {
    const reading = readInk(picture, shades.inkFor(shading), cells)
    return reading && { ...reading, picture, shades, shading }
  }
  const bestOf = (shade: readonly string[]): Interpretation | null => {
    let best: Interpretation | null = null
    for (const shading of shades.shadings(shade)) {
      if (merit(best) < BEST_MERIT) best = better(best, readWith(shading))
      // Noise spreads the colour of a wall over two families, and one of them then looks like marks.
      const unmarked: Shading | null =
        merit(best) < BEST_MERIT ? shades.withoutMarks(shading) : null
      const mended: Interpretation | null = unmarked && readWith(unmarked)
      if (mended && isBorderedMaze(mended)) best = better(best, mended)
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
    return isBorderedMaze(inverse) ? inverse : better(usual, inverse)
  }
  if (usual && isBorderedMaze(usual) && !isMostlyWall(usual)) return usual
  const inverse = [bestOf(['light']), invert(usual)].find(isPlainInverse)
  return inverse && (!isBorderedMaze(usual) || inverse.kind === 'thin') ? inverse : usual
}

/** Light walls are unusual, and so is a maze that is mostly wall but has no rooms. */
export function isShadeDoubtful(found: Interpretation): boolean {
  if (found.shading.walls.includes('light')) return true
  const solid = found.cells.reduce((count, cell) => count + Number(cell === SOLID), 0)
  return solid > 0.6 * found.cells.length && !isBorderedMaze(found)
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
    ? Math.min(reading.width, reading.height) > 3
    : gapsIn(reading) !== 1
}

/** Light lines on a dark ground also look like thick, dark walls. */
function isMostlyWall({ shades, shading }: Interpretation): boolean {
  const [most, least] = shades.symbols(shading)
  return most.wall && most.count > 2 * least.count
}
