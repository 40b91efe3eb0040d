import { FLOOR, TERRAIN, THIN_WALLS } from '../../maze/cell.ts'
import type { Maze } from '../../maze/maze.ts'

// A byte a cell. The low four bits say, for a scan that goes right, down, left or up, that a wall
// beside it has just ended, so that a shortest route may turn here.
const BLOCKED = 0b001_0000
const ROUGH = 0b010_0000
const GOAL = 0b100_0000
const STOPS = BLOCKED | ROUGH | GOAL

/** Stands for the heading of a cell that no move has led to. */
export const ANY_HEADING = -1

// Sets of headings, a bit for each, as they are for a walker who is heading right.
const AHEAD = 0b0000_0001
const EIGHTH_TURNS = 0b1000_0010
const QUARTER_TURNS = 0b0100_0100
const RIGHT_HAND = 0b0000_1110

function rotated(headings: number, eighths: number): number {
  return ((headings << eighths) | (headings >> (8 - eighths))) & 255
}

/** A heading is 0 for right, 1 for down-right, and so on clockwise to 7. */
export type JumpVisitor = (next: number, heading: number, length: number) => void

/**
 * Finds the jumps of jump point search in a square maze. On plain floor many routes are equally
 * short, and it follows only those that go diagonally first or, with 4 moves, up or down first.
 * It passes over every cell at which such a route has no reason to turn.
 *
 * That argument holds only among plain floor and solid cells. A cell with a cost, a thin wall or T
 * in the 3×3 around it is rough: every jump ends there, and its own moves must be tried one by one.
 */
export class JumpScanner {
  /** With a blocked cell all round, so that no scan tests for the border. */
  private readonly flags: Uint8Array
  /** For each cell and side: the moves that way to the next jump point, or 0 if a wall comes first. */
  private readonly reaches: Uint16Array
  private readonly row: number
  private readonly offsets: Int32Array
  private readonly hasDiagonals: boolean

  constructor({ width, height, cells, moves, teleporter }: Maze) {
    const row = width + 2
    const flags = new Uint8Array(row * (height + 2)).fill(BLOCKED)
    const offsets = Int32Array.of(1, row + 1, row, row - 1, -1, -row - 1, -row, 1 - row)
    this.flags = flags
    this.reaches = new Uint16Array(4 * flags.length)
    this.row = row
    this.offsets = offsets
    this.hasDiagonals = moves === 8
    for (let y = 0, index = 0; y < height; y++) {
      for (let at = (y + 1) * row + 1, x = 0; x < width; x++, at++, index++) {
        const cell = cells[index]
        if (cell & TERRAIN) flags[at] &= ~BLOCKED
        if ((cell & TERRAIN) <= FLOOR && !(cell & THIN_WALLS) && index !== teleporter?.from)
          continue
        flags[at] |= ROUGH
        for (const offset of offsets) flags[at + offset] |= ROUGH
      }
    }
    for (let at = row; at < flags.length - row; at++) {
      if (flags[at] & BLOCKED) continue
      for (let side = 0; side < 4; side++)
        if (this.opens(at, 2 * side, 2) || this.opens(at, 2 * side, 6)) flags[at] |= 1 << side
    }
    // Each reach follows from that of the next cell, so each side is swept against its direction.
    for (let at = row, back = flags.length - row - 1; back >= row; at++, back--) {
      this.measure(back, 0)
      this.measure(back, 1)
      this.measure(at, 2)
      this.measure(at, 3)
    }
  }

  /** It takes time only for the cells that can see this one along a row or a column. */
  setGoal(cell: number, isGoal: boolean): void {
    const { flags } = this
    const goal = this.placeOf(cell)
    flags[goal] = isGoal ? flags[goal] | GOAL : flags[goal] & ~GOAL
    for (let side = 0; side < 4; side++) {
      let at = goal
      do {
        at -= this.offsets[2 * side]
        this.measure(at, side)
      } while (!(flags[at] & (STOPS | (1 << side))))
    }
  }

  isRough(cell: number): boolean {
    return (this.flags[this.placeOf(cell)] & ROUGH) !== 0
  }

  /** Clockwise, from a cell that is not rough and was reached with that heading. */
  forEachJump(cell: number, arrival: number, visit: JumpVisitor): void {
    const at = this.placeOf(cell)
    const headings = this.headingsFrom(at, arrival)
    for (let heading = 0; heading < 8; heading++) {
      if (!(headings & (1 << heading))) continue
      const length = this.sweeps(heading) ? this.sweep(at, heading) : this.scan(at, heading)
      if (length === 0) continue
      const end = at + length * this.offsets[heading]
      visit(end - 2 * Math.floor(end / this.row) - this.row + 1, heading, length)
    }
  }

  private placeOf(cell: number): number {
    return cell + 2 * Math.floor(cell / (this.row - 2)) + this.row + 1
  }

  /** Whether a move this way looks down the lines that branch off it. */
  private sweeps(heading: number): boolean {
    return this.hasDiagonals ? heading % 2 === 1 : heading % 4 === 2
  }

  /** A bit for each heading in which a route may go on. */
  private headingsFrom(at: number, arrival: number): number {
    if (arrival === ANY_HEADING) return this.hasDiagonals ? 0b1111_1111 : 0b0101_0101
    const branches = this.hasDiagonals ? EIGHTH_TURNS : QUARTER_TURNS
    if (this.sweeps(arrival)) return rotated(AHEAD | branches, arrival)
    const turns = QUARTER_TURNS | branches
    const right = this.opens(at, arrival, 2) ? turns & RIGHT_HAND : 0
    const left = this.opens(at, arrival, 6) ? turns & ~RIGHT_HAND : 0
    return rotated(AHEAD | right | left, arrival)
  }

  /** Whether the cell so many eighths of a turn aside is floor, and the one before that is not. */
  private opens(at: number, heading: number, eighths: number): boolean {
    const beside = at + this.offsets[(heading + eighths) & 7]
    return (~this.flags[beside] & this.flags[beside - this.offsets[heading]] & BLOCKED) !== 0
  }

  private measure(at: number, side: number): void {
    const { flags, reaches } = this
    const next = at + this.offsets[2 * side]
    const further = reaches[4 * next + side]
    const stops = flags[next] & (STOPS | (1 << side))
    reaches[4 * at + side] = flags[next] & BLOCKED ? 0 : stops ? 1 : further && further + 1
  }

  private scan(from: number, heading: number): number {
    return this.reaches[4 * from + (heading >> 1)]
  }

  /** The length of a jump that `sweeps`, or 0. It ends where a branch holds a jump point. */
  private sweep(from: number, heading: number): number {
    const { flags, offsets, hasDiagonals } = this
    const turn = hasDiagonals ? 1 : 2
    const right = (heading + turn) & 7
    const left = (heading - turn) & 7
    for (let length = 1, at = from; ; length++) {
      if (hasDiagonals && (flags[at + offsets[right]] | flags[at + offsets[left]]) & BLOCKED)
        return 0
      at += offsets[heading]
      if (flags[at] & BLOCKED) return 0
      if (flags[at] & STOPS || this.scan(at, right) > 0 || this.scan(at, left) > 0) return length
    }
  }
}
