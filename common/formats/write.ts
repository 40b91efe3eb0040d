import { SOLID, TERRAIN } from '../maze/cell.ts'
import { wallOffBlocks } from '../maze/convert.ts'
import type { Maze } from '../maze/maze.ts'
import { counted } from '../words.ts'
import type { Format } from './format.ts'
import { formatNamed } from './list.ts'
import type { FormatName } from './names.ts'
import { describeLosses } from './output/losses.ts'
import { asBlocks, hasThinWalls } from './output/redraw.ts'
import { readMaze } from './read.ts'

export interface WriteResult {
  readonly bytes: Uint8Array
  /** A sentence for each thing that the format cannot hold. */
  readonly losses: string[]
}

/** Throws a `MazeError` if the format cannot hold a maze of this size at all. */
export function writeMaze(maze: Maze, format: FormatName): WriteResult {
  const writer = formatNamed(format)
  const { redrawn, changes } = redrawFor(writer, maze)
  const bytes = writer.write(redrawn)
  return { bytes, losses: [...changes, ...lossesIn(bytes, redrawn, format)] }
}

/** Reading the file back finds the losses exactly, with no list of them to keep in step. */
export function lossesIn(bytes: Uint8Array, maze: Maze, format: FormatName): string[] {
  return describeLosses(maze, readMaze(bytes, { format }).maze)
}

function redrawFor({ walls }: Format, maze: Maze): { redrawn: Maze; changes: string[] } {
  if (walls === 'thin') {
    const solids = maze.cells.reduce((sum, cell) => sum + Number((cell & TERRAIN) === SOLID), 0)
    const change = `${counted(solids, 'solid cell becomes', 'solid cells become')} floor with thin walls all round.`
    return { redrawn: wallOffBlocks(maze, 'each'), changes: solids > 0 ? [change] : [] }
  }
  if (walls === 'both' || !hasThinWalls(maze)) return { redrawn: maze, changes: [] }
  const redrawn = asBlocks(maze, walls === 'blocks')
  const change =
    `Thin walls become blocks: the maze grows from ${maze.width}×${maze.height} ` +
    `to ${redrawn.width}×${redrawn.height}, and its routes double in length.`
  return { redrawn, changes: [change] }
}
