// Chooses the mazes of a book.

import { difficultyOf } from '../analyse/difficulty.ts'
import { checkSeed, generateMaze } from '../generate/generate.ts'
import type { GeneratorName } from '../generate/names.ts'
import { Random } from '../generate/random.ts'
import {
  frameCovering,
  type Silhouette,
  strokeOf,
  turnedRight,
} from '../generate/shape/silhouette.ts'
import { MazeError } from '../maze/error.ts'
import type { Size } from '../maze/geometry.ts'
import type { GridName } from '../maze/grid/list.ts'
import type { Maze } from '../maze/maze.ts'
import { findRoute, type Route } from '../solve/route.ts'
import { counted } from '../words.ts'
import { type BookOptions, LEVELS, MAX_BOOK_MAZES } from './options.ts'

export interface Puzzle {
  readonly maze: Maze
  readonly route: Route
  readonly score: number
  /** From 1. */
  readonly level: number
}

/** The score that the last maze of the hardest level aims for. */
const HARDEST = 190
/** Mazes are made, each sized by how far off the last one was, until one is this near to its score. */
const NEAR_ENOUGH = 1.06
const MOST_TRIES = 40
/** Long corridors and many forks, in turn, so that the mazes do not all look alike. */
const GENERATORS: readonly GeneratorName[] = [
  'backtracker',
  'wilson',
  'backtracker',
  'kruskal',
  'wilson',
]

// In units of the plane. On a page, the largest has corridors that are about 3 mm wide.
const LARGEST: Size = { width: 56, height: 72 }
const LEAST_WIDTH = 6
/** With fewer cells across it or across its strokes, a shape cannot be made out. */
const LEAST_SHAPE = { side: 17, stroke: 2.2 }
/** For a shape that needs it. Its corridors are then 2 mm wide. */
const LARGEST_SHAPE: Size = { width: 80, height: 108 }
/** A shape's length, in its strokes. */
const FINE_FROM = 20
/** In heights. A wider shape is turned, to run along the page. */
const WIDEST_UNTURNED = 3

/** In order of rising difficulty. The same options give the same mazes. */
export function choosePuzzles(
  options: BookOptions,
  onProgress?: (share: number) => void,
): Puzzle[] {
  checkOptions(options)
  const { count, seed, grids, isAllShapes, levels, ownShapes = [] } = options
  const random = new Random(seed)
  // A little inside the levels' bounds, so that a near miss is still of the right level.
  const easiest = LEVELS[levels[0] - 1].from * 1.1
  const hardest = (LEVELS.at(levels[1])?.from ?? HARDEST) / 1.1
  const shapes = [...ownShapes, ...options.shapes]
  // Oftener than every third, if that is what it takes to show all of one's own.
  const every = isAllShapes ? 1 : Math.min(3, Math.floor(count / ownShapes.length))
  let [plain, shaped] = [0, 0]
  const puzzles = Array.from({ length: count }, (_, page) => {
    onProgress?.(page / count)
    const target = easiest * (hardest / easiest) ** (count === 1 ? 0.5 : page / (count - 1))
    const algorithm = GENERATORS[page % GENERATORS.length]
    const make = (look: Look): Puzzle =>
      nearestTo(Math.round(target * 10) / 10, { ...look, algorithm }, random)
    if (shapes.length > 0 && (page + 1) % every === 0) {
      const place = shaped % shapes.length
      // Shifted after each round, or a shape would always meet the same grid.
      const puzzle = make(
        lookOf(shapes[place], grids, place + Math.floor(shaped++ / shapes.length)),
      )
      if (isAllShapes || place < ownShapes.length || isOfLevels(puzzle, levels)) return puzzle
    }
    return make({ grid: grids[plain++ % grids.length] })
  })
  return puzzles.sort((a, b) => a.score - b.score)
}

export function isOfLevels({ level }: Puzzle, [first, last]: BookOptions['levels']): boolean {
  return level >= first && level <= last
}

function lookOf(shape: Silhouette, grids: readonly GridName[], turn: number): Look {
  // A round grid is a shape of its own, and looks ragged when it is cut to another.
  const cuttable = grids.length > 1 ? grids.filter((grid) => grid !== 'round') : grids
  // Thin strokes, as letters have, are made out best in squares.
  const isFine = Math.max(shape.width, shape.height) > FINE_FROM * strokeOf(shape)
  return {
    grid: isFine && grids.includes('square') ? 'square' : cuttable[turn % cuttable.length],
    shape: shape.width > WIDEST_UNTURNED * shape.height ? turnedRight(shape) : shape,
  }
}

function checkOptions(options: BookOptions): void {
  const { count, seed, grids, levels, shapes, ownShapes = [], isAllShapes } = options
  checkSeed(seed)
  if (!Number.isInteger(count) || count < 1 || count > MAX_BOOK_MAZES)
    throw new MazeError(`A book has 1 to ${MAX_BOOK_MAZES} mazes, not ${count}.`)
  if (ownShapes.length > count)
    throw new MazeError(
      `${counted(count, 'maze')} cannot show ${ownShapes.length} shapes of your own.`,
    )
  if (isAllShapes && shapes.length + ownShapes.length === 0)
    throw new MazeError('Every maze is to have a shape, but no shape is chosen.')
  if (grids.length === 0) throw new MazeError('A book needs at least one grid.')
  if (!(levels[0] >= 1 && levels[0] <= levels[1] && levels[1] <= LEVELS.length))
    throw new MazeError(
      `Levels rise from 1 to ${LEVELS.length}, not from ${levels[0]} to ${levels[1]}.`,
    )
}

interface Look {
  readonly grid: GridName
  readonly shape?: Silhouette
}

interface Style extends Look {
  readonly algorithm: GeneratorName
}

function nearestTo(target: number, style: Style, random: Random): Puzzle {
  const { least, most } = widthsOf(style)
  const missOf = ({ score }: Puzzle): number => Math.max(score / target, target / score)
  let { algorithm } = style
  let wanted = target / 3 + LEAST_WIDTH
  const tried: Puzzle[] = []
  while (tried.length < MOST_TRIES && !tried.some((puzzle) => missOf(puzzle) <= NEAR_ENOUGH)) {
    const width = Math.max(least, Math.min(most, wanted))
    const puzzle = makePuzzle({ ...style, algorithm }, width, random.below(2 ** 32))
    tried.push(puzzle)
    wanted = width * Math.sqrt(target / puzzle.score)
    // Where the size is at a limit, long corridors make a harder maze and many forks an easier one.
    if (width === most && wanted > most) algorithm = 'backtracker'
    if (width === least && wanted < least) algorithm = 'prim'
  }
  return tried.reduce((best, puzzle) => (missOf(puzzle) < missOf(best) ? puzzle : best))
}

/** The height of a maze, in widths. */
function aspectOf({ grid, shape }: Style): number {
  if (shape) return shape.height / shape.width
  return grid === 'round' ? 1 : LARGEST.height / LARGEST.width
}

/** The widths at which a maze can be made out, and fits on a page. */
function widthsOf(style: Style): { least: number; most: number } {
  const aspect = aspectOf(style)
  const most = Math.min(LARGEST.width, LARGEST.height / aspect)
  const { shape, grid } = style
  if (!shape) return { least: LEAST_WIDTH, most }
  const needed = Math.max(
    // Triangles are the largest cells, and make the most ragged outline.
    (LEAST_SHAPE.side * (grid === 'triangle' ? 1.7 : 1)) / Math.min(1, aspect),
    (LEAST_SHAPE.stroke * shape.width) / strokeOf(shape),
  )
  const least = Math.min(needed, LARGEST_SHAPE.width, LARGEST_SHAPE.height / aspect)
  return { least, most: Math.max(least, most) }
}

function makePuzzle(style: Style, width: number, seed: number): Puzzle {
  const { grid, shape, algorithm } = style
  const frame = frameCovering(grid, { width, height: width * aspectOf(style) })
  const maze = generateMaze({ ...frame, kind: 'thin', algorithm, shape, seed })
  const route = findRoute(maze) as Route
  const { score } = difficultyOf(maze, route)
  return {
    maze,
    route,
    score,
    level: Math.max(1, LEVELS.findLastIndex(({ from }) => from <= score) + 1),
  }
}
