import { decodeAny, encodeAny } from 'lib0/buffer'
import type { Area, Point, Size } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { pack, unpack } from './packing.ts'

// A change stores its result, never a recipe such as "flip" or "flood from here", and names cells
// by x and y. It therefore means the same whatever concurrent changes are ordered before it.

/** Writes ink over an area. */
export interface Paint extends Area {
  readonly type: 'paint'
  /** An `Ink` for each cell of the area, packed. */
  readonly inks: Uint8Array
}

/** Moves any number of markers at once, so that T and L can trade places. */
export interface PlaceMarkers {
  readonly type: 'place'
  readonly start?: Point
  readonly teleporter?: Point
  readonly landing?: Point
  /** Replaces all goals. */
  readonly goals?: readonly Point[]
  readonly removeGoals?: readonly Point[]
  readonly addGoals?: readonly Point[]
}

export interface Resize extends Size {
  readonly type: 'resize'
}

export interface Replace {
  readonly type: 'replace'
  readonly maze: PackedMaze
}

export type Change =
  | Paint
  | PlaceMarkers
  | Resize
  | Replace
  | { readonly type: 'remove-teleporter' }
  | { readonly type: 'rename'; readonly title: string }

export interface PackedMaze extends Omit<Maze, 'cells'> {
  readonly packedCells: Uint8Array
}

export function packMaze(maze: Maze): PackedMaze {
  const { kind, title, width, height, start, goals, teleporter } = maze
  return { kind, title, width, height, start, goals, teleporter, packedCells: pack(maze.cells) }
}

export function unpackMaze({ packedCells, ...rest }: PackedMaze): Maze {
  return { ...rest, cells: unpack(packedCells, rest.width * rest.height) }
}

/** A maze by itself, as compact bytes. */
export function encodeMaze(maze: Maze): Uint8Array {
  return encodeAny(packMaze(maze))
}

export function decodeMaze(bytes: Uint8Array): Maze {
  return unpackMaze(decodeAny(bytes))
}
