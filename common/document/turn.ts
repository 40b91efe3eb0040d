import { decodeAny, encodeAny } from 'lib0/buffer'
import { hashOf } from '../maze/fingerprint.ts'
import { type Area, areaBetween } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { applyPatch, cutPatch, type MazePatch } from '../maze/patch.ts'
import type { EpochStart } from './document.ts'
import type { EditName } from './edit.ts'
import { pack, unpack } from './packing.ts'

/** Announces the next epoch. A peer that holds all of the last one computes the new base itself. */
export interface Turn {
  readonly epoch: string
  /** How many of the last edits stay unfolded. */
  readonly tailLength: number
  readonly shapedBy?: EditName
  /** What an undo, redo or revert has changed in archived epochs, which peers do not hold. */
  readonly correction?: Uint8Array
  /** Of the new base. No later message would correct a peer that had computed it wrongly. */
  readonly checksum: number
}

export function turnTo(epoch: string, start: EpochStart, correction?: Uint8Array): Turn {
  const { tail, shapedBy } = start
  const checksum = checksumOf(start)
  return { epoch, tailLength: tail.length, shapedBy, checksum, ...(correction && { correction }) }
}

export function checksumOf({ maze, tail, clock }: EpochStart): number {
  const { kind, title, width, height, start, goals, teleporter, packedCells, grid, moves } = maze
  const markers = [start, goals, teleporter?.from, teleporter?.to]
  const tailStart = [tail[0]?.clock, tail[0]?.lane]
  const rest = encodeAny([kind, grid, moves, title, width, height, markers, clock, ...tailStart])
  return hashOf(packedCells, rest)
}

/** A packed patch that turns one maze into another of the same size. */
export function correctionBetween(wrong: Maze, right: Maze): Uint8Array {
  const patch = cutPatch(right, areaOfDifference(wrong, right))
  const pieces = patch.pieces.map(({ area, cells }) => ({ area, cells: pack(cells) }))
  return encodeAny({ ...patch, pieces } satisfies MazePatch)
}

/** Writes into the cells of `wrong`. */
export function corrected(wrong: Maze, correction: Uint8Array): { maze: Maze; areas: Area[] } {
  // A browser receives an ArrayBuffer, whatever the types say.
  const patch: MazePatch = decodeAny(new Uint8Array(correction))
  const pieces = patch.pieces.map(({ area, cells }) => ({
    area,
    cells: unpack(cells, area.width * area.height),
  }))
  return { maze: applyPatch(wrong, { ...patch, pieces }), areas: pieces.map(({ area }) => area) }
}

/** One area that holds every cell in which the two differ, or none. */
function areaOfDifference(a: Maze, { width, height, cells }: Maze): Area[] {
  let [left, top, right, bottom] = [width, height, -1, -1]
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      if (a.cells[index] === cells[index]) continue
      left = Math.min(left, x)
      right = Math.max(right, x)
      top = Math.min(top, y)
      bottom = y
    }
  }
  return bottom < 0 ? [] : [areaBetween([left, top], [right, bottom])]
}
