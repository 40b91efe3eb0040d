// Reads the cells and the walls of a picture, once it is known where they lie.

import { FLOOR, SOLID, THIN_WALLS, WALL_BELOW, WALL_RIGHT } from '../../maze/cell.ts'
import type { Size } from '../../maze/geometry.ts'
import type { Marker } from '../../maze/markers.ts'
import { checkSize, MAX_GOALS, type MazeKind } from '../../maze/maze.ts'
import { sum } from '../../numbers.ts'
import { borderCells } from '../input/markers.ts'
import { openings } from '../input/sides.ts'
import { MEANINGS, type Picture } from '../png/palette.ts'
import { EAST, NORTH, SOUTH, WEST } from '../side-bits.ts'
import { FAINT_INK, type Ink, WALL_INK } from './ink.ts'
import { type Axis, type Lattice, type Span, sizeOf } from './lattice.ts'

/** A cell is judged this far in from its corners: past any blur, and short of any letter or route. */
const INSET = 1 / 8
/** Lines that have this share of all the walls there could be are grid lines. */
const GRID_LINES = 0.9
/** Fewer may line up by chance. */
const LEAST_DOUBLED_WALLS = 8

export interface Cells extends Size {
  readonly kind: MazeKind
  readonly cells: Uint8Array
  /** The cells that have the colours of Mazeroom's markers. */
  readonly marked: Readonly<Record<Marker, readonly number[]>>
  /** The cells at the gaps in a border of thin walls. */
  readonly gaps?: readonly number[]
  /** The share of the cells or walls that are partly inked. A lattice that is wrong has many. */
  readonly unclear: number
  /** The share of the border that is wall. */
  readonly closure: number
  /** Whether nearly every cell is walled in, as on squared paper. */
  readonly isBareGrid?: boolean
  /** Whether its thin walls were told from grid lines only by their weight. */
  readonly isByWeight?: boolean
}

/** Of the ink across the lines between floor cells. */
interface LineWeights {
  readonly mean: number
  readonly areEverywhere: boolean
  readonly areMixed: boolean
}

/** The first and the last of some pixels in a line. */
type Reach = readonly [first: number, last: number]

/** A picture that `isOwn` was drawn on this very lattice, and has no blur and no grid lines. */
export function readCells(picture: Picture, ink: Ink, lattice: Lattice, isOwn = false): Cells {
  checkSize(sizeOf(lattice))
  const [xs, ys] = lattice.map(({ cells, blur }, axis) =>
    cells.map((span) => reachIn(span, isOwn ? null : blur, axis === 0 ? ink.width : ink.height)),
  )
  const blocks = readBlocks(picture, ink, xs, ys)
  if (lattice[0].line === 0) return blocks
  const { walls, ...thin } = readLines(blocks, ink, lattice, xs, ys)
  if (isOwn || (walls > 0 && walls < GRID_LINES)) return thin
  return blocks.cells.includes(SOLID) ? blocks : { ...thin, isBareGrid: walls > 0 }
}

/** With no `blur`, the whole span. */
function reachIn([from, to]: Span, blur: number | null, length: number): Reach {
  const side = to - from
  const inset = blur === null ? 0.5 : Math.min(side / 2, Math.max(1.5, side * INSET, blur / 2))
  const pixel = (at: number): number => Math.max(0, Math.min(length - 1, Math.floor(at)))
  return [pixel(from + inset), pixel(to - inset)]
}

function readBlocks({ tones }: Picture, ink: Ink, xs: Reach[], ys: Reach[]): Cells {
  const size = { width: xs.length, height: ys.length }
  const cells = new Uint8Array(size.width * size.height)
  const marked: Record<Marker, number[]> = { start: [], goal: [], teleporter: [], landing: [] }
  const wall = (x: number, y: number): number => +(ink.amounts[y * ink.width + x] >= WALL_INK)
  let [index, unclear] = [0, 0]
  for (const [top, bottom] of ys) {
    for (let x = 0; x < xs.length; x++, index++) {
      const left = xs[x][0]
      const right = xs[x][1]
      const corners = wall(left, top) + wall(right, top) + wall(left, bottom) + wall(right, bottom)
      if (corners % 4 > 0) unclear++
      if (corners + wall((left + right) >> 1, (top + bottom) >> 1) > 2) continue
      const meaning = MEANINGS[tones[top * ink.width + left]]
      cells[index] = meaning?.terrain || FLOOR
      const marker = meaning?.marker
      if (marker && marked[marker].length <= MAX_GOALS) marked[marker].push(index)
    }
  }
  const rim = borderCells(size)
  const closure = rim.filter((cell) => cells[cell] === SOLID).length / rim.length
  return {
    ...size,
    kind: 'block',
    cells,
    marked,
    unclear: unclear / cells.length,
    closure,
  }
}

/** `walls` is the share of the sides between two floor cells that have one. */
function readLines(
  blocks: Cells,
  ink: Ink,
  lattice: Lattice,
  xs: Reach[],
  ys: Reach[],
): Cells & { walls: number } {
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
    const least = Math.max(FAINT_INK, isRuled ? all.mean : all.mean / 2)

    forEachSide((line, row, cell) => {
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
    ...blocks,
    kind: 'thin',
    cells,
    gaps,
    isByWeight,
    unclear: Math.max(blocks.unclear, unclear / Math.max(1, inner)),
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

/**
 * Whether the walls are those of a maze with half the columns and rows. The lines between are then a
 * drawn route or a plot's grid, through the middles of its cells.
 */
export function isDoubled({ kind, width, height, cells, isBareGrid }: Cells): boolean {
  if (kind !== 'thin' || isBareGrid || width % 2 || height % 2) return false
  let walls = 0
  for (let y = 0; y < height; y += 2) {
    for (let i = y * width; i < (y + 1) * width; i += 2) {
      const [first, right, below, last] = [i, i + 1, i + width, i + width + 1].map(
        (at) => cells[at],
      )
      const solid = [first, right, below, last].filter((cell) => cell === SOLID).length
      if (solid % 4 || (right ^ last) & WALL_RIGHT || (below ^ last) & WALL_BELOW) return false
      if (solid || last & THIN_WALLS) walls++
    }
  }
  return walls >= LEAST_DOUBLED_WALLS
}
