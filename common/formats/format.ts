import type { Maze } from '../maze/maze.ts'
import type { ParsedMaze, ReadOptions } from './input/parsed.ts'
import type { Source } from './input/source.ts'

export interface Format {
  /** What walls are made of. A maze is redrawn to suit before `write` gets it. */
  readonly walls: 'blocks' | 'borderless blocks' | 'thin' | 'both'
  /** True for a damaged file too, so that `read` can say what is wrong with it. */
  detect(source: Source): boolean
  read(source: Source, options: ReadOptions): ParsedMaze
  /** Leaves out what the format cannot hold. The result must be readable. */
  write(maze: Maze): Uint8Array
}
