import { type Endpoint, expose } from 'comlink'
import { type PackedMaze, packMaze } from '../../../common/document/change.ts'
import { type Film, recordFilm } from '../../../common/generate/film.ts'
import {
  type Blank,
  emptyMaze,
  type GenerateOptions,
  generateMaze,
} from '../../../common/generate/generate.ts'
import type { Silhouette } from '../../../common/generate/shape/silhouette.ts'
import { convertMaze } from '../../../common/maze/convert.ts'
import type { Maze, MazeKind } from '../../../common/maze/maze.ts'
import { attempt, type Outcome } from '../../../common/outcome.ts'

const maker = {
  generate: (options: GenerateOptions, previous: Maze): Outcome<PackedMaze> =>
    attempt(() => packMaze(generateMaze(options, previous))),

  film: (options: GenerateOptions, previous: Maze): Outcome<Film> =>
    attempt(() => recordFilm((watcher) => generateMaze(options, previous, watcher))),

  empty: (options: Blank, previous: Maze): Outcome<PackedMaze> =>
    attempt(() => packMaze(emptyMaze(options, previous))),

  convert: (maze: Maze, kind: MazeKind): Outcome<PackedMaze> =>
    attempt(() => packMaze(convertMaze(maze, kind))),

  async shapeIn(file: Blob): Promise<Outcome<Silhouette>> {
    // The readers of files are several times as large as all the rest.
    const { shapeInFile } = await import('../../../common/generate/shape/file.ts')
    const buffer = await file.arrayBuffer().catch(() => null)
    if (!buffer) return { fault: 'It cannot be read. It may be a folder, or have been changed.' }
    return attempt(() => shapeInFile(new Uint8Array(buffer)))
  },
}

export type MakerApi = typeof maker
expose(maker, self as Endpoint)
