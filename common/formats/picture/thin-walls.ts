// Reads the lines between a picture's cells, and round them.

import { SOLID, WALL_BELOW, WALL_RIGHT } from '../../maze/cell.ts'
import type { Maze } from '../../maze/maze.ts'
import { sum } from '../../numbers.ts'
import { openings } from '../input/sides.ts'
import { EAST, NORTH, SOUTH, WEST } from '../side-bits.ts'
import { FAINT_INK, type Ink, WALL_INK } from './ink.ts'
import type { Axis, Lattice } from './lattice.ts'

/** Lines that have this share of all the walls there could be are grid lines. */
export const GRID_LINES = 0.9

interface ThinWalls {
  readonly cells: Uint8Array
  readonly gaps: readonly number[]
  readonly isByWeight: boolean
  readonly unclear: number
  readonly closure: number
  /** The share of the sides between two floor cells that have one. */
  readonly walls: number
}

/** Of the ink across the lines between floor cells. */
interface LineWeights {
  readonly mean: number
  readonly areEverywhere: boolean
  readonly areMixed: boolean
}

/** The first and the last of some pixels in a line. */
export type Reach = readonly [first: number, last: number]

/** Adds to the blocks that have been read. `xs` and `ys` are the insides of the cells. */
export function readThinWalls(
  blocks: Pick<Maze, 'width' | 'height' | 'cells'>,
  ink: Ink,
  lattice: Lattice,
  xs: Reach[],
  ys: Reach[],
): ThinWalls {
  const { width, height } = blocks
  const cells = blocks.cells.slice()
  const sides = new Uint8Array(cells.length).fill(NORTH | EAST | SOUTH | WEST)
  const directions = [
    { lines: linesOf(lattice[0], ink.width), rows: ys, across: 1, along: ink.width },
    { lines: linesOf(lattice[1], ink.height), rows: xs, across: ink.width, along: 1 },
  ]
  let [inner, walls, unclear] = [0, 0, 0]
  let isByWeight = false
  for (const [axis, { lines, rows, across, along }] of directions.entries()) {
    const [step, next, wall, near, far] =
      axis === 0 ? [1, width, WALL_RIGHT, EAST, WEST] : [width, 1, WALL_BELOW, SOUTH, NORTH]
    /** Smoothing spreads a line's ink but keeps its sum. */
    const inkAcross = (line: Reach, at: number, faintest = FAINT_INK): number => {
      let total = 0
      for (let i = line[0]; i <= line[1]; i++) {
        const amount = ink.amounts[i * across + at * along]
        if (amount >= faintest) total += amount
      }
      return total
    }
    /** Visits each side that has no solid cell next to it, with the cell that follows it. */
    const forEachSide = (visit: (line: number, row: Reach, cell: number) => void): void => {
      for (const [y, row] of rows.entries()) {
        for (let line = 0, cell = y * next; line < lines.length; line++, cell += step) {
          if (line > 0 && blocks.cells[cell - step] === SOLID) continue
          if (line === lines.length - 1 || blocks.cells[cell] !== SOLID) visit(line, row, cell)
        }
      }
    }
    const isInner = (line: number): boolean => line > 0 && line < lines.length - 1

    const weigh = (faintest: number): LineWeights => {
      let [sides, inked, total, squares] = [0, 0, 0, 0]
      forEachSide((line, row) => {
        if (!isInner(line)) return
        // Off the middle, where a route may cross.
        const amount = inkAcross(lines[line], (7 * row[0] + row[1]) >> 3, faintest)
        sides++
        if (amount > 0) inked++
        total += amount
        squares += amount ** 2
      })
      const mean = total / inked || 0
      return {
        mean,
        areEverywhere: inked >= GRID_LINES * sides,
        areMixed: squares / inked > 1.06 * mean ** 2,
      }
    }
    const all = weigh(FAINT_INK)
    // Where every side has a line, and they are of two weights, the lighter are grid lines.
    const isRuled = all.areEverywhere && all.areMixed && weigh(WALL_INK).areMixed
    isByWeight ||= isRuled

    forEachSide((line, row, cell) => {
      // The picture's edge may have clipped the border to half its weight.
      const least = Math.max(FAINT_INK, all.mean / (isRuled ? 1 : isInner(line) ? 2 : 3))
      let covered = 0
      for (let at = row[0]; at <= row[1]; at++) if (inkAcross(lines[line], at) >= least) covered++
      const share = covered / (row[1] - row[0] + 1)
      // A route may cross an open side, but a wall has no holes.
      if (share > 0.4 && share < 1) unclear++
      if (isInner(line)) inner++
      if (share <= 0.5) {
        if (line === 0) sides[cell] &= ~far
        else sides[cell - step] &= ~near
      } else if (isInner(line)) {
        cells[cell - step] |= wall
        walls++
      }
    })
  }
  // A side of the border that is nearly all missing was clipped off, or never drawn.
  const drawn = [NORTH, EAST, SOUTH, WEST].filter(
    (side) => openings(blocks, sides, side).length < 0.75 * (side & (EAST | WEST) ? height : width),
  )
  const gaps = openings(blocks, sides, sum(drawn))
  return {
    cells,
    gaps,
    isByWeight,
    unclear: unclear / Math.max(1, inner),
    closure: 1 - openings(blocks, sides).length / (2 * (width + height)),
    walls: walls / Math.max(1, inner),
  }
}

/** The pixels across each line, from the first border to the last, with room for one that strays. */
function linesOf({ cells, line }: Axis, length: number): Reach[] {
  const room = cells[0][1] - cells[0][0]
  const slack = Math.min(Math.floor(room / 4), Math.max(1, room / 6))
  return [cells[0][0] - line, ...cells.map(([, to]) => to)].map((from) => [
    Math.max(0, Math.round(from - slack)),
    Math.min(length, Math.round(from + line + slack)) - 1,
  ])
}
