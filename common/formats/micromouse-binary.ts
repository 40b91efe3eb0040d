// A byte a cell for its walls, column by column from the bottom left.

import { MazeError } from '../maze/error.ts'
import type { Maze } from '../maze/maze.ts'
import type { Format } from './format.ts'
import { micromouseEnds } from './input/markers.ts'
import type { ParsedMaze } from './input/parsed.ts'
import { fromSides } from './input/sides.ts'
import type { Source } from './input/source.ts'
import { ALL_SIDES, sidesAt, WEST } from './side-bits.ts'

/** The classic contest, and the half-size one. */
const SIDES = [16, 32]

export const micromouseBinary: Format = { walls: 'thin', detect, read, write }

function detect({ bytes }: Source): boolean {
  const sample = bytes.subarray(0, 1024)
  // Some programs keep flags of their own above the walls. No text has so many control codes.
  const flagged = SIDES.includes(Math.sqrt(bytes.length))
  const firstColumn = sample.subarray(0, 16).every((byte) => byte & WEST)
  const controls = sample.filter((byte) => (byte & (flagged ? 0x6f : 0xff)) < 8).length
  const small = sample.every((byte) => byte <= ALL_SIDES)
  return (
    (firstColumn && controls > sample.length / 16) ||
    (small && sample.some((byte) => byte > 13 || (byte > 0 && byte < 9)))
  )
}

/** The cell that each byte of the file stands for. */
function cellAt(offset: number, side: number): number {
  return (side - 1 - (offset % side)) * side + Math.floor(offset / side)
}

function read(source: Source): ParsedMaze {
  const side = Math.sqrt(source.bytes.length)
  if (!SIDES.includes(side)) {
    throw new MazeError(
      `A binary micromouse file has 256 or 1024 bytes, but this one has ${source.bytes.length}. ` +
        'It may be cut off, or have had bytes added by a text editor.',
    )
  }
  const size = { width: side, height: side }
  const sides = new Uint8Array(side * side)
  for (const [offset, byte] of source.bytes.entries()) sides[cellAt(offset, side)] = byte
  return { ...fromSides(source, size, sides), ...micromouseEnds(size) }
}

function write(maze: Maze): Uint8Array {
  const { width, height } = maze
  if (width !== height || !SIDES.includes(width)) {
    throw new MazeError(
      `The micromouse-binary format holds only 16×16 or 32×32 cells, but this maze is ${width}×${height}.`,
    )
  }
  return maze.cells.map((_, offset) => sidesAt(maze, cellAt(offset, width)))
}
