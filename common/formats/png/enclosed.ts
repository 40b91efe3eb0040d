// A maze of another grid or shape cannot be read from its pixels, so its PNG carries it as `json`.

import { zlibSync } from 'fflate'
import type { Maze } from '../../maze/maze.ts'
import { inflateExactly } from '../input/inflate.ts'
import { writeJson } from '../json.ts'
import { checkFileSize } from '../limits.ts'
import { joinBytes } from '../output/text.ts'
import { type Chunk, readChunks, writeChunks } from './chunks.ts'

/** The last capital tells a program that changes the pixels to drop the chunk. */
const TYPE = 'maZE'
const LENGTH_BYTES = 4

export function withMazeInside(png: Uint8Array, maze: Maze): Uint8Array {
  const json = writeJson(maze)
  const data = joinBytes([new Uint8Array(LENGTH_BYTES), zlibSync(json)])
  new DataView(data.buffer).setUint32(0, json.length)
  return writeChunks([...readChunks(png), { type: TYPE, data }])
}

/** The `json` file that `withMazeInside` put there, if any. */
export function mazeInside(chunks: readonly Chunk[]): Uint8Array | null {
  const data = chunks.find(({ type }) => type === TYPE)?.data
  if (!data || data.length < LENGTH_BYTES) return null
  const length = new DataView(data.buffer, data.byteOffset).getUint32(0)
  checkFileSize(length)
  return inflateExactly(data.subarray(LENGTH_BYTES), length, 'The maze in the PNG', true)
}
