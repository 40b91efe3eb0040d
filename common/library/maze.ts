import { checkPath, checkPrintout } from '../check/check.ts'
import type { FormatName } from '../formats/names.ts'
import { readMaze } from '../formats/read.ts'
import { writeMaze } from '../formats/write.ts'
import { generateMaze } from '../generate/generate.ts'
import {
  DEFAULT_GENERATOR,
  GENERATOR_NAMES,
  type GeneratorName,
  randomSeed,
  usualKind,
} from '../generate/names.ts'
import { namedShape, SHAPE_NAMES, type ShapeName } from '../generate/shape/named.ts'
import { withTeleporter } from '../generate/teleporter.ts'
import type { Direction } from '../maze/direction.ts'
import { MazeError, oneOf } from '../maze/error.ts'
import { pointOf } from '../maze/geometry.ts'
import { GRID_NAMES, type GridName } from '../maze/grid/list.ts'
import {
  contains,
  isSolid,
  MAZE_KINDS,
  type MazeKind,
  type Maze as Model,
  terrainAt,
} from '../maze/maze.ts'
import { acrossSide, NOWHERE, neighbours } from '../maze/moves.ts'
import { SEARCH_NAMES, type SearchName } from '../search/names.ts'
import { findRouteQuickly } from '../search/quick-route.ts'
import { runSearch } from '../search/run.ts'
import { type GridOptions, indexAt, mazeFromGrid, pointAt, sideAt } from './model.ts'
import { describeCheck, type Path, type PathCheck, pathAlong } from './path.ts'
import { Position } from './position.ts'

export const CellKind = {
  Floor: 'floor',
  Wall: 'wall',
  Teleporter: 'teleporter',
  Landing: 'landing',
} as const
export type CellKind = (typeof CellKind)[keyof typeof CellKind]

export interface ReadOptions {
  /** Detected from the content unless given. */
  readonly format?: FormatName
  /** The symbols that are walls, where the file does not say. */
  readonly walls?: readonly string[]
  /** How many columns and rows of cells a picture shows. */
  readonly cells?: { readonly width: number; readonly height: number }
  /** The tile layer of a Tiled map, by its name or by its number from 1. */
  readonly layer?: string | number
  readonly start?: Position
  readonly goals?: readonly Position[]
}

export interface GenerateOptions {
  readonly width: number
  readonly height: number
  readonly algorithm?: GeneratorName
  /** The same options and seed give the same maze. By default the seed is random. */
  readonly seed?: number
  readonly kind?: MazeKind
  /** From 0 to 1: the share of dead ends to open. */
  readonly loops?: number
  /** Whether to add a teleporter that shortens the route. */
  readonly teleporter?: boolean
  /** Squares by default. A round maze has `height` rings, and sets its own width. */
  readonly grid?: GridName
  /** 8 allows diagonal moves, in a square maze. */
  readonly moves?: 4 | 8
  readonly shape?: ShapeName
}

/** For the rest of the library. The package does not export these two. */
export let mazeOf: (model: Model) => Maze
export let modelOf: (maze: Maze) => Model

/** A maze that never changes. A method that is given a cell outside it throws a `MazeError`. */
export class Maze {
  readonly title: string
  readonly width: number
  readonly height: number
  readonly grid: GridName
  /** 8 if a walker may move diagonally. */
  readonly moves: 4 | 8
  readonly start: Position
  readonly goals: readonly Position[]
  readonly teleporter: { readonly from: Position; readonly to: Position } | null
  readonly #model: Model

  static {
    mazeOf = (model) => new Maze(model, 'json', [])
    modelOf = (maze) => {
      if (maze instanceof Maze) return maze.#model
      throw new MazeError('Expected a Maze, such as Maze.read gives.')
    }
  }

  private constructor(
    model: Model,
    /** The format that it was read from, or `json` if it was not read. */
    readonly format: FormatName,
    /** What was guessed or skipped in reading it. */
    readonly warnings: readonly string[],
  ) {
    const { title, width, height, start, goals, teleporter } = model
    this.#model = model
    this.title = title
    this.width = width
    this.height = height
    this.grid = model.grid
    this.moves = model.moves
    this.start = this.positionOf(start)
    this.goals = goals.map((goal) => this.positionOf(goal))
    this.teleporter = teleporter && {
      from: this.positionOf(teleporter.from),
      to: this.positionOf(teleporter.to),
    }
  }

  /** Reads the contents of a file in any format. A bad one throws a `MazeError`. */
  static read(contents: Uint8Array | ArrayBuffer | string, options: ReadOptions = {}): Maze {
    const { maze, format, warnings } = readMaze(bytesOrText(contents), {
      format: options.format,
      walls: options.walls,
      cells: options.cells,
      layer: options.layer?.toString(),
      start: options.start && pointAt(options.start),
      goals: options.goals?.map(pointAt),
    })
    return new Maze(maze, format, warnings)
  }

  /** Makes a maze from its rows, the top one first. */
  static fromGrid<Cell>(rows: readonly ArrayLike<Cell>[], options: GridOptions<Cell> = {}): Maze {
    return mazeOf(mazeFromGrid(rows, options))
  }

  /** Makes a maze that has a route. */
  static generate(options: GenerateOptions): Maze {
    const { algorithm = DEFAULT_GENERATOR, grid = 'square', seed = randomSeed() } = options ?? {}
    if (options?.width === undefined || options.height === undefined)
      throw new MazeError('Give a width and a height, as in { width: 21, height: 21 }.')
    oneOf(GENERATOR_NAMES, algorithm, 'algorithm')
    oneOf(GRID_NAMES, grid, 'grid')
    const shape = options.shape && namedShape(oneOf(SHAPE_NAMES, options.shape, 'shape'))
    const kind = oneOf(
      MAZE_KINDS,
      options.kind ?? usualKind(grid, algorithm, Boolean(shape)),
      'kind',
    )
    const walled = generateMaze({ ...options, algorithm, kind, seed, shape })
    return mazeOf(options.teleporter ? withTeleporter(walled, seed, 'shortcut') : walled)
  }

  /** The contents of a file, and a sentence for each thing that the format cannot hold. */
  write(format: FormatName): { bytes: Uint8Array; losses: string[] } {
    return writeMaze(this.#model, format)
  }

  /** False for a cell that is outside the maze's shape, which otherwise counts as a wall. */
  contains(position: Position): boolean {
    return contains(this.#model, pointAt(position))
  }

  indexOf(position: Position): number {
    return indexAt(this, position)
  }

  positionOf(index: number): Position {
    const last = this.width * this.height - 1
    if (Number.isInteger(index) && index >= 0 && index <= last)
      return new Position(...pointOf(this, index))
    throw new MazeError(`Index ${index} is not a cell of this maze, which runs from 0 to ${last}.`)
  }

  kindAt(position: Position): CellKind {
    if (isSolid(this.#model, this.indexOf(position))) return CellKind.Wall
    if (this.teleporter?.from.equals(position)) return CellKind.Teleporter
    return this.teleporter?.to.equals(position) ? CellKind.Landing : CellKind.Floor
  }

  /** The cost of entering a cell: 1 to 9, or `Infinity` for a wall. */
  costAt(position: Position): number {
    return terrainAt(this.#model, this.indexOf(position)) || Number.POSITIVE_INFINITY
  }

  /** Whether a thin wall or the border stands on a side of a cell. Off squares, name the cell beyond it. */
  hasThinWall(position: Position, side: Direction | Position): boolean {
    const index = this.indexOf(position)
    return acrossSide(this.#model, index, sideAt(this.#model, index, side)) === NOWHERE
  }

  /** The cells that one move can enter, clockwise from the right. The jump is not a move. */
  neighbours(position: Position): Position[] {
    return neighbours(this.#model, this.indexOf(position)).map((index) => this.positionOf(index))
  }

  /** The path of least cost, or null. Among equals, the first in the order of `neighbours`. */
  shortestPath(): Path | null {
    const route = findRouteQuickly(this.#model)
    return route && pathAlong(this, route)
  }

  /** The path if those cells were the start and the only goal: the shortest, or what `search` finds. */
  pathBetween(from: Position, to: Position, search?: SearchName): Path | null {
    const model = { ...this.#model, start: this.indexOf(from), goals: [this.indexOf(to)] }
    const route = search
      ? runSearch(model, oneOf(SEARCH_NAMES, search, 'search')).route
      : findRouteQuickly(model)
    return route && pathAlong(this, route)
  }

  /** Judges what a program printed, or a list of cells. Text with no path throws a `MazeError`. */
  check(path: string | Uint8Array | readonly Position[] | readonly number[] | null): PathCheck {
    if (typeof path === 'string' || path instanceof Uint8Array)
      return describeCheck(this, checkPath(this.#model, path))
    if (path !== null && !Array.isArray(path))
      throw new MazeError(`Expected text, a list of cells, or null for no path, not ${path}.`)
    const points = (path ?? []).map((cell: Position | number) =>
      pointAt(typeof cell === 'number' ? this.positionOf(cell) : cell),
    )
    const check = checkPrintout(this.#model, {
      spellings: [{ form: 'places', points }],
      log: null,
      notes: [],
    })
    return describeCheck(this, check)
  }
}

function bytesOrText(contents: unknown): Uint8Array | string {
  if (typeof contents === 'string' || contents instanceof Uint8Array) return contents
  if (contents instanceof ArrayBuffer) return new Uint8Array(contents)
  throw new MazeError('Give the contents of a file: a string, a Uint8Array or an ArrayBuffer.')
}
