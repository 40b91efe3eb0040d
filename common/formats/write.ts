import { FLOOR, OUTSIDE, SOLID, TERRAIN } from '../maze/cell.ts'
import { toLattice, wallOffBlocks } from '../maze/convert.ts'
import { OFFSET } from '../maze/direction.ts'
import { MazeError } from '../maze/error.ts'
import { indexOf, pointOf } from '../maze/geometry.ts'
import { hasThinWalls, isCutOut, MAX_SIDE, type Maze } from '../maze/maze.ts'
import { isPlain } from '../maze/moves.ts'
import { borderGaps } from '../maze/rim.ts'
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

/** Throws a `MazeError` if the format cannot hold a maze of this size or grid at all. */
export function writeMaze(maze: Maze, format: FormatName): WriteResult {
  const writer = formatNamed(format)
  const plain = format === 'json' ? { redrawn: maze, changes: [] } : asPlain(maze, format)
  const { redrawn, changes } = redrawFor(writer, plain.redrawn)
  const bytes = writer.write(redrawn)
  return { bytes, losses: [...plain.changes, ...changes, ...lossesIn(bytes, redrawn, format)] }
}

/** Reading the file back finds the losses exactly, with no list of them to keep in step. */
export function lossesIn(bytes: Uint8Array, maze: Maze, format: FormatName): string[] {
  return describeLosses(maze, readMaze(bytes, { format }).maze)
}

interface Redrawing {
  readonly redrawn: Maze
  readonly changes: readonly string[]
}

/** Every format but `json` holds a whole square grid, with 4 moves. */
function asPlain(maze: Maze, format: FormatName): Redrawing {
  if (maze.grid !== 'square') {
    const instead =
      format === 'png' ? 'and make a picture of that with mazeroom convert' : 'or as a picture'
    throw new MazeError(
      `The ${format} format holds only square cells, and this is a ${maze.grid} maze. Save it as json, ${instead}.`,
    )
  }
  if (isPlain(maze)) return { redrawn: maze, changes: [] }
  const cells = maze.cells.map((cell) => cell & ~OUTSIDE)
  const changes = [
    ...(isCutOut(maze) ? ['The shape is lost: the cells outside it become walls.'] : []),
    ...(maze.moves === 8 ? ['Diagonal moves are lost: the file is read with 4 moves.'] : []),
  ]
  return { redrawn: { ...maze, cells, moves: 4 }, changes }
}

function redrawFor({ walls }: Format, maze: Maze): Redrawing {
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
