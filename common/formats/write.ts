import { FLOOR, SOLID, TERRAIN } from '../maze/cell.ts'
import { toLattice, wallOffBlocks } from '../maze/convert.ts'
import { OFFSET } from '../maze/direction.ts'
import { indexOf, pointOf } from '../maze/geometry.ts'
import { hasThinWalls, MAX_SIDE, type Maze } from '../maze/maze.ts'
import { borderGaps } from '../maze/moves.ts'
import { counted } from '../words.ts'
import type { Format } from './format.ts'
import { formatNamed } from './list.ts'
import type { FormatName } from './names.ts'
import { describeLosses } from './output/losses.ts'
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

/**
 * Turns thin walls into blocks, so that a format for blocks can keep a maze's routes. A bordered
 * maze gets a wall all round, with gaps by its ends, if there is room for one.
 */
export function asBlocks(maze: Maze, bordered: boolean): Maze {
  if (!bordered || 2 * Math.max(maze.width, maze.height) + 1 > MAX_SIDE) return toLattice(maze, 0)
  const blocks = toLattice(maze, 1)
  for (const { index, side } of borderGaps(maze)) {
    const [[x, y], [dx, dy]] = [pointOf(maze, index), OFFSET[side]]
    blocks.cells[indexOf(blocks, [2 * x + 1 + dx, 2 * y + 1 + dy])] = FLOOR
  }
  return blocks
}
