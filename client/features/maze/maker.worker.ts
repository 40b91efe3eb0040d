import { type Endpoint, expose } from 'comlink'
import { type PackedMaze, packMaze } from '../../../common/document/change.ts'
import { type GenerateOptions, generateMaze } from '../../../common/generate/generate.ts'
import { convertMaze } from '../../../common/maze/convert.ts'
import type { Maze, MazeKind } from '../../../common/maze/maze.ts'
import { attempt, type Outcome } from '../../../common/outcome.ts'

const maker = {
  generate: (options: GenerateOptions, previous: Maze): Outcome<PackedMaze> =>
    attempt(() => packMaze(generateMaze(options, previous))),

  convert: (maze: Maze, kind: MazeKind): Outcome<PackedMaze> =>
    attempt(() => packMaze(convertMaze(maze, kind))),
}

export type MakerApi = typeof maker
expose(maker, self as Endpoint)
