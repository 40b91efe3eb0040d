import { cellAt } from '../formats/input/markers.ts'
import type { FormatName } from '../formats/names.ts'
import { readMaze } from '../formats/read.ts'
import { writeMaze } from '../formats/write.ts'
import { MazeError } from '../maze/error.ts'
import { isInside, type Point, pointOf } from '../maze/geometry.ts'
import { isSolid, type Maze as Model, terrainAt } from '../maze/maze.ts'
import { neighbours } from '../maze/moves.ts'
import { findRoute } from '../solve/route.ts'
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
  readonly start?: Position
  readonly goals?: readonly Position[]
}

export interface Path {
  /** From the start to a goal. A jump lists the teleporter and then its landing. */
  readonly positions: readonly Position[]
  /** The same cells, as `y * width + x`. */
  readonly indices: readonly number[]
  /** Moves made. The jump is not one. */
  readonly steps: number
  readonly cost: number
}

/** A maze that never changes. A method that is given a cell outside it throws a `MazeError`. */
export class Maze {
  readonly title: string
  readonly width: number
  readonly height: number
  readonly start: Position
  readonly goals: readonly Position[]
  readonly teleporter: { readonly from: Position; readonly to: Position } | null
  readonly #model: Model

  private constructor(
    model: Model,
    /** The format that it was read from. */
    readonly format: FormatName,
    /** What was guessed or skipped in reading it. */
    readonly warnings: readonly string[],
  ) {
    const { title, width, height, start, goals, teleporter } = model
    this.#model = model
    this.title = title
    this.width = width
    this.height = height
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
      start: options.start && pointAt(options.start),
      goals: options.goals?.map(pointAt),
    })
    return new Maze(maze, format, warnings)
  }

  /** The contents of a file, and a sentence for each thing that the format cannot hold. */
  write(format: FormatName): { bytes: Uint8Array; losses: string[] } {
    return writeMaze(this.#model, format)
  }

  contains(position: Position): boolean {
    return isInside(this, pointAt(position))
  }

  indexOf(position: Position): number {
    return cellAt(this, pointAt(position), 'position')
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

  /** The cells that one move can enter: right, down, left, up. The jump is not a move. */
  neighbours(position: Position): Position[] {
    return neighbours(this.#model, this.indexOf(position)).map((index) => this.positionOf(index))
  }

  /** The path of least cost, or null. Among equals, the first in the order of `neighbours`. */
  shortestPath(): Path | null {
    const route = findRoute(this.#model)
    if (!route) return null
    const indices = [...route.cells]
    const positions = indices.map((index) => this.positionOf(index))
    return { positions, indices, steps: route.steps, cost: route.cost }
  }
}

function bytesOrText(contents: unknown): Uint8Array | string {
  if (typeof contents === 'string' || contents instanceof Uint8Array) return contents
  if (contents instanceof ArrayBuffer) return new Uint8Array(contents)
  throw new MazeError('Give the contents of a file: a string, a Uint8Array or an ArrayBuffer.')
}

function pointAt({ x, y }: Position): Point {
  return [x, y]
}
