// Pages do not hold the archive, so a turn tells them what an undo, redo or revert has changed in it.

import { decodeAny, encodeAny } from 'lib0/buffer'
import { type Area, areaBetween } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { applyPatch, cutPatch, type MazePatch } from '../maze/patch.ts'
import { pack, unpack } from './packing.ts'

/** Changes that lie far apart are sent as separate pieces. */
const ROWS_A_PIECE = 32

/** A packed patch that turns one maze into another of the same size. */
export function correctionBetween(wrong: Maze, right: Maze): Uint8Array {
  const patch = cutPatch(right, areasOfDifference(wrong, right))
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

/** Areas that hold every cell in which the two differ. */
function areasOfDifference(a: Maze, b: Maze): Area[] {
  const { width, height } = b
  const areas: Area[] = []
  for (let first = 0; first < height; first += ROWS_A_PIECE) {
    let [left, top, right, bottom] = [width, height, -1, -1]
    for (let y = first; y < Math.min(height, first + ROWS_A_PIECE); y++) {
      for (let x = 0, index = y * width; x < width; x++, index++) {
        if (a.cells[index] === b.cells[index]) continue
        left = Math.min(left, x)
        right = Math.max(right, x)
        top = Math.min(top, y)
        bottom = y
      }
    }
    if (bottom >= 0) areas.push(areaBetween([left, top], [right, bottom]))
  }
  return areas
}
