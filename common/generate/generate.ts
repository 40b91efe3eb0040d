import { fewestWalls } from '../analyse/walls.ts'
import { FLOOR, OUTSIDE } from '../maze/cell.ts'
import { traceBlocks } from '../maze/convert.ts'
import { MazeError } from '../maze/error.ts'
import { sameFrame } from '../maze/frame.ts'
import { indexOf, pointOf, type Size } from '../maze/geometry.ts'
import type { GridName } from '../maze/grid/list.ts'
import { clearCell, freeCellBeside } from '../maze/markers.ts'
import {
  blankMaze,
  isCutOut,
  isOutside,
  type Maze,
  type MazeKind,
  type MoveCount,
  withMoves,
} from '../maze/maze.ts'
import { backtracker } from './backtracker.ts'
import type { Watcher } from './carving.ts'
import { caves } from './caves.ts'
import { division } from './division.ts'
import { eller } from './eller.ts'
import { kruskal } from './kruskal.ts'
import { type GeneratorName, MAX_SEED } from './names.ts'
import { type MazeGenerator, perfect } from './perfect.ts'
import { prim } from './prim.ts'
import { Random } from './random.ts'
import { scatter } from './scatter.ts'
import { withEndsOnRim } from './shape/ends.ts'
import { joinPieces } from './shape/pieces.ts'
import { cutToShape, type Silhouette, silhouetteOf } from './shape/silhouette.ts'
import { wilson } from './wilson.ts'

export interface GenerateOptions extends Size {
  readonly algorithm: GeneratorName
  readonly kind: MazeKind
  readonly seed: number
  /** From 0 to 1: the chance that a dead end is opened. Caves and scatter grow more open. */
  readonly loops?: number
  /** Squares by default. A round maze has `height` rings, whatever the width. */
  readonly grid?: GridName
  /** Of a square maze. By default those of the previous one, or 4. */
  readonly moves?: MoveCount
  /** `same` is the shape of the previous maze. On another grid or size it is laid out afresh. */
  readonly shape?: Silhouette | 'same'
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
 * A maze with a route between the ends of a `blankMaze`, or between two on the rim of its shape. The
 * same arguments give the same maze in every version. It takes over the title and the teleporter
 * pair of `previous`.
 */
export function generateMaze(options: GenerateOptions, previous?: Maze, watcher?: Watcher): Maze {
  const { algorithm, kind, seed, loops = 0 } = options
  checkSeed(seed)
  if (!(loops >= 0 && loops <= 1)) {
    throw new MazeError(`Loops is a number from 0 to 1, but this one is ${loops}.`)
  }
  const blank = blankFor(options, previous)
  const walled = ALGORITHMS[algorithm](blank, { random: new Random(seed), loops, watcher })
  const placed = withEnds(walled)
  const maze = withRoute(previous ? inherit(placed, previous) : placed)
  return withMoves(maze.kind === kind ? maze : traceBlocks(maze), movesFor(options, previous))
}

export type Blank = Omit<GenerateOptions, 'algorithm' | 'seed' | 'loops'>

/** A maze with no walls and no teleporter. */
export function emptyMaze(options: Blank, previous?: Maze): Maze {
  return withMoves(withEnds(blankFor(options, previous)), movesFor(options, previous))
}

export function checkSeed(seed: number): void {
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED)
    throw new MazeError(`A seed is a whole number from 0 to ${MAX_SEED}, but this one is ${seed}.`)
}

/** All floor, with the grid and the shape, in one piece. Its ends may be outside that. */
function blankFor({ kind, width, height, grid, shape }: Blank, previous?: Maze): Maze {
  const blank = blankMaze(kind, width, height, grid)
  if (shape === 'same') {
    if (previous && sameFrame(previous, blank))
      blank.cells.set(previous.cells.map((cell) => cell & OUTSIDE || FLOOR))
    else if (previous && isCutOut(previous)) cutToShape(blank, silhouetteOf(previous, isOutside))
  } else if (shape) cutToShape(blank, shape)
  joinPieces(blank)
  return blank
}

function withEnds(maze: Maze): Maze {
  return isCutOut(maze) ? withEndsOnRim(maze) : maze
}

function movesFor({ moves, grid = 'square' }: Blank, previous?: Maze): MoveCount {
  return moves ?? (grid === 'square' && previous ? previous.moves : 4)
}

/** T and L step aside to the nearest floor, since clearing a wall for them would make a loop. */
function inherit(maze: Maze, previous: Maze): Maze {
  const { title, teleporter } = previous
  if (!teleporter) return { ...maze, title }
  const taken = new Set<number>()
  const [from, to] = [teleporter.from, teleporter.to].map((old) => {
    const index = freeCellBeside(maze, pointOf(previous, old), taken)
    taken.add(index)
    clearCell(maze, index)
    return index
  })
  return { ...maze, title, teleporter: { from, to } }
}

/** Where T blocks the only way, as on a bridge of a shape, T and L change places. */
function withRoute(maze: Maze): Maze {
  const pair = maze.teleporter
  const swapped = { ...maze, teleporter: pair && { from: pair.to, to: pair.from } }
  return openRoute(maze) || !openRoute(swapped) ? maze : swapped
}

/** Returns whether there is a route now. */
function openRoute(maze: Maze): boolean {
  const walls = fewestWalls(maze)
  for (const index of walls?.cells ?? []) clearCell(maze, index)
  for (const { cell, wall } of walls?.edges ?? []) maze.cells[indexOf(maze, cell)] &= ~wall
  return walls !== null
}
