// What a form or a command line needs to offer the generators, without loading them.

import type { GridName } from '../maze/grid/list.ts'
import type { MazeKind } from '../maze/maze.ts'

export const GENERATORS = {
  backtracker: { label: 'Backtracker', summary: 'Long, winding corridors' },
  prim: { label: 'Prim', summary: 'Many short dead ends, fanning out' },
  kruskal: { label: 'Kruskal', summary: 'An even mix of short branches' },
  wilson: { label: 'Wilson', summary: 'Every maze is equally likely' },
  eller: { label: 'Eller', summary: 'Built one row at a time' },
  division: { label: 'Recursive division', summary: 'Long straight walls with one door each' },
  caves: { label: 'Caves', summary: 'Open, rounded caverns' },
  scatter: { label: 'Scatter', summary: 'Walls strewn at random' },
} as const

export type GeneratorName = keyof typeof GENERATORS
export const GENERATOR_NAMES = Object.keys(GENERATORS) as readonly GeneratorName[]
export const DEFAULT_GENERATOR: GeneratorName = 'backtracker'

export const MAX_WORD_LENGTH = 24

export const MAX_SEED = 2 ** 32 - 1

/** Short enough to read out to a class. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 1_000_000)
}

/** Whether it carves one path between any two cells, a wall at a time. */
export function isPerfect(name: GeneratorName): boolean {
  return name !== 'caves' && name !== 'scatter'
}

/** Off squares, corridors cannot be made of blocks. */
export function needsThinWalls(grid: GridName, name: GeneratorName): boolean {
  return grid !== 'square' && isPerfect(name)
}

/** The kind of maze to make if none is asked for. Blocks take twice the cells to show a shape. */
export function usualKind(grid: GridName, name: GeneratorName, hasShape: boolean): MazeKind {
  if (grid === 'square') return hasShape && isPerfect(name) ? 'thin' : 'block'
  return name === 'caves' ? 'block' : 'thin'
}
