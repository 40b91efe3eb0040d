import { fewestWalls } from '../analyse/walls.ts'
import { FLOOR } from '../maze/cell.ts'
import { traceBlocks } from '../maze/convert.ts'
import { MazeError } from '../maze/error.ts'
import { indexOf, pointOf, type Size } from '../maze/geometry.ts'
import { freeCellBeside } from '../maze/markers.ts'
import { blankMaze, type Maze, type MazeKind } from '../maze/maze.ts'
import { backtracker } from './backtracker.ts'
import { caves } from './caves.ts'
import { division } from './division.ts'
import { eller } from './eller.ts'
import { kruskal } from './kruskal.ts'
import { type GeneratorName, MAX_SEED } from './names.ts'
import { type MazeGenerator, perfect } from './perfect.ts'
import { prim } from './prim.ts'
import { Random } from './random.ts'
import { scatter } from './scatter.ts'
import { wilson } from './wilson.ts'

export interface GenerateOptions extends Size {
  readonly algorithm: GeneratorName
  readonly kind: MazeKind
  readonly seed: number
  /** From 0 to 1: the chance that a dead end is opened. Caves and scatter grow more open. */
  readonly loops?: number
}

const ALGORITHMS: Readonly<Record<GeneratorName, MazeGenerator>> = {
  backtracker: perfect(backtracker),
  prim: perfect(prim),
  kruskal: perfect(kruskal),
  wilson: perfect(wilson),
  eller: perfect(eller),
  division: perfect(division),
  caves,
  scatter,
}

/**
 * A maze with a route from its top left to its bottom right. The same arguments give the same maze
 * in every version. It takes over the title and the teleporter pair of `previous`.
 */
export function generateMaze(options: GenerateOptions, previous?: Maze): Maze {
  const { algorithm, kind, width, height, seed, loops = 0 } = options
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
    throw new MazeError(`A seed is a whole number from 0 to ${MAX_SEED}, but this one is ${seed}.`)
  }
  if (!(loops >= 0 && loops <= 1)) {
    throw new MazeError(`Loops is a number from 0 to 1, but this one is ${loops}.`)
  }
  const walled = ALGORITHMS[algorithm](blankMaze(kind, width, height), new Random(seed), loops)
  const maze = previous ? inherit(walled, previous) : walled
  openRoute(maze)
  return maze.kind === kind ? maze : traceBlocks(maze)
}

/** T and L step aside to the nearest floor, since clearing a wall for them would make a loop. */
function inherit(maze: Maze, previous: Maze): Maze {
  const { title, teleporter } = previous
  if (!teleporter) return { ...maze, title }
  const taken = new Set<number>()
  const [from, to] = [teleporter.from, teleporter.to].map((old) => {
    const index = freeCellBeside(maze, pointOf(previous, old), taken)
    taken.add(index)
    maze.cells[index] |= FLOOR
    return index
  })
  return { ...maze, title, teleporter: { from, to } }
}

function openRoute(maze: Maze): void {
  const { cells, edges } = fewestWalls(maze)
  for (const index of cells) maze.cells[index] |= FLOOR
  for (const { cell, wall } of edges) maze.cells[indexOf(maze, cell)] &= ~wall
}
