import { expose } from 'comlink'
import { type PackedMaze, packMaze } from '../../common/document/change.ts'
import type { FormatName } from '../../common/formats/names.ts'
import { readMaze } from '../../common/formats/read.ts'
import { type WriteResult, writeMaze } from '../../common/formats/write.ts'
import type { Maze } from '../../common/maze/maze.ts'
import { attempt, type Outcome } from '../../common/outcome.ts'

const files = {
  async read(file: Blob): Promise<Outcome<{ maze: PackedMaze; warnings: readonly string[] }>> {
    const bytes = new Uint8Array(await file.arrayBuffer())
    return attempt(() => {
      const { maze, warnings } = readMaze(bytes)
      return { maze: packMaze(maze), warnings }
    })
  },

  write: (maze: Maze, format: FormatName): Outcome<WriteResult> =>
    attempt(() => writeMaze(maze, format)),
}

export type FilesApi = typeof files
expose(files)
