import { decodeAny, encodeAny } from 'lib0/buffer'
import { type Area, type Point, type Size, sameSize } from '../maze/geometry.ts'
import type { GridName } from '../maze/grid/list.ts'
import type { Maze, MoveCount } from '../maze/maze.ts'
import { sum } from '../numbers.ts'
import { pack, repack, unpack } from './packing.ts'

// A change stores its result, never a recipe such as "flip" or "flood from here", and names cells
// by x and y. It therefore means the same whatever concurrent changes are ordered before it.

/** Writes ink over an area. */
export interface Paint extends Area {
  readonly type: 'paint'
  /** The first byte of an `Ink` for each cell of the area, packed. */
  readonly inks: Uint8Array
  /** Their second bytes, unless all are 0. */
  readonly moreInks?: Uint8Array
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
  | { readonly type: 'moves'; readonly moves: MoveCount }
  | { readonly type: 'rename'; readonly title: string }

/** Past this share of the cells, packing them all is quicker. */
const REPACKED_SHARE = 1 / 64
/** Packing these takes 2 ms, and lets a checksum notice a wrong cell anywhere. */
const MOST_PACKED_WHOLE = 1024 * 1024

/** A square grid and 4 moves are left out, as they are in document format 1. */
export interface PackedMaze extends Omit<Maze, 'cells' | 'grid' | 'moves'> {
  readonly grid?: GridName
  readonly moves?: MoveCount
  readonly packedCells: Uint8Array
}

export function packMaze(maze: Maze, packedCells: Uint8Array = pack(maze.cells)): PackedMaze {
  const { kind, title, width, height, start, goals, teleporter, grid, moves } = maze
  return {
    ...{ kind, title, width, height, start, goals, teleporter, packedCells },
    ...(grid !== 'square' && { grid }),
    ...(moves !== 4 && { moves }),
  }
}

/** The same as `packMaze`, and quicker if `areas`, which hold all that differs from `earlier`, are small. */
export function repackMaze(earlier: PackedMaze, maze: Maze, areas: readonly Area[]): PackedMaze {
  const { cells, width, height } = maze
  const count = sum(areas.map((area) => area.width * area.height))
  const isWorthIt = cells.length > MOST_PACKED_WHOLE && count <= cells.length * REPACKED_SHARE
  if (!isWorthIt || !sameSize(earlier, maze)) return packMaze(maze)
  const changed: number[] = []
  for (const area of areas) {
    for (let y = area.y; y < Math.min(height, area.y + area.height); y++)
      for (let x = area.x; x < Math.min(width, area.x + area.width); x++)
        changed.push(y * width + x)
  }
  return packMaze(maze, repack(earlier.packedCells, cells, changed))
}

export function unpackMaze({ packedCells, grid = 'square', moves = 4, ...rest }: PackedMaze): Maze {
  return { ...rest, grid, moves, cells: unpack(packedCells, rest.width * rest.height) }
}

/** A maze by itself, as compact bytes. */
export function encodeMaze(maze: Maze): Uint8Array {
  return encodeAny(packMaze(maze))
}

export function decodeMaze(bytes: Uint8Array): Maze {
  return unpackMaze(decodeAny(bytes))
}
