// What goes into a format's reader, and what comes out of it.

import type { Area, Point, Size } from '../../maze/geometry.ts'
import type { GridName } from '../../maze/grid/list.ts'
import type { Maze, MoveCount } from '../../maze/maze.ts'
import type { FormatName } from '../names.ts'

export interface ReadOptions {
  /** Read the file as this format, instead of detecting it. */
  readonly format?: FormatName
  /** The symbols that are walls, where the file does not say. The rest are floor. */
  readonly walls?: readonly string[]
  /** How many columns and rows of cells a picture shows. */
  readonly cells?: Size
  /** The tile layer of a Tiled map, by its name or by its number from 1. */
  readonly layer?: string
  /** Replaces the file's start. */
  readonly start?: Point
  /** Replaces the file's goals. */
  readonly goals?: readonly Point[]
  /** Hears how much of a long file has been read, rising from 0 to 1. */
  readonly onProgress?: (fraction: number) => void
}

export interface SymbolCount {
  readonly symbol: string
  readonly count: number
  readonly wall: boolean
}

/** Where the cells of a picture were taken to lie, in its pixels. */
export interface GridGuess {
  readonly picture: Size
  readonly area: Area
  readonly isDoubtful: boolean
}

export interface LayerGuess {
  readonly names: readonly string[]
  /** A place in `names`. */
  readonly read: number
  readonly isDoubtful: boolean
}

/** What the file left open. Each guess also has a warning, and an option that replaces it. */
export interface Guesses {
  /** Commonest first. Empty where the format fixes what a wall is. */
  readonly symbols: readonly SymbolCount[]
  readonly walls: boolean
  readonly start: boolean
  readonly goals: boolean
  readonly grid?: GridGuess
  readonly layer?: LayerGuess
}

export type Ends = Pick<Maze, 'start' | 'goals'>

/** Ends for a file that marks none. `reason` finishes "taken from …". */
export interface LikelyEnds extends Ends {
  readonly reason: string
}

/** A maze as a file gives it, before the ends are settled. */
export interface ParsedMaze
  extends Omit<Maze, keyof Ends | 'grid' | 'moves'>,
    Partial<Ends>,
    Pick<Guesses, 'grid' | 'layer'> {
  /** Without them, a square grid with 4 moves. `grid` is the guess about a picture. */
  readonly gridName?: GridName
  readonly moves?: MoveCount
  /** The cells at which a border of thin walls is open. */
  readonly gaps?: readonly number[]
  /** They serve where the gaps in the border do not. */
  readonly likelyEnds?: LikelyEnds
  readonly symbols?: readonly SymbolCount[]
  readonly wallsGuessed?: boolean
  /** Which of the ends that it has are only guesses. */
  readonly endsGuessed?: Pick<Guesses, 'start' | 'goals'>
}
