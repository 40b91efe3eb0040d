// Reads the cells and the walls of a picture, once it is known where they lie.

import { FLOOR, SOLID, THIN_WALLS, WALL_BELOW, WALL_RIGHT } from '../../maze/cell.ts'
import { checkSize } from '../../maze/frame.ts'
import type { Size } from '../../maze/geometry.ts'
import type { Marker } from '../../maze/markers.ts'
import { MAX_GOALS, type MazeKind } from '../../maze/maze.ts'
import { borderCells } from '../input/markers.ts'
import { MEANINGS, type Picture } from '../png/palette.ts'
import { type Ink, WALL_INK } from './ink.ts'
import { type Lattice, type Span, sizeOf } from './lattice.ts'
import { GRID_LINES, type Reach, readThinWalls } from './thin-walls.ts'

/** A cell is judged this far in from its corners: past any blur, and short of any letter or route. */
const INSET = 1 / 8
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

/** A picture that `isOwn` was drawn on this very lattice, and has no blur and no grid lines. */
export function readCells(picture: Picture, ink: Ink, lattice: Lattice, isOwn = false): Cells {
  checkSize(sizeOf(lattice))
  const [xs, ys] = lattice.map(({ cells, blur }, axis) =>
    cells.map((span) => reachIn(span, isOwn ? null : blur, axis === 0 ? ink.width : ink.height)),
  )
  const blocks = readBlocks(picture, ink, xs, ys)
  if (lattice[0].line === 0) return blocks
  const { walls, ...lines } = readThinWalls(blocks, ink, lattice, xs, ys)
  const unclear = Math.max(blocks.unclear, lines.unclear)
  const thin: Cells = { ...blocks, ...lines, kind: 'thin', unclear }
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
