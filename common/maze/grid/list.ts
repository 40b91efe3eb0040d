import { type Size, sameSize } from '../geometry.ts'
import type { Grid } from './grid.ts'
import { HexagonGrid } from './hexagon.ts'
import { cellsInRing, RoundGrid } from './round.ts'
import { SquareGrid } from './square.ts'
import { TriangleGrid } from './triangle.ts'

export const GRID_NAMES = ['square', 'hexagon', 'triangle', 'round'] as const
export type GridName = (typeof GRID_NAMES)[number]

export const MIN_SIDE = 2
export const MAX_SIDE = 4096

interface ListedGrid {
  readonly label: string
  /** The most rows, and the most columns unless `widthFor` sets those. */
  readonly maxSide: number
  /** For a grid whose width follows from its height. */
  widthFor?(height: number): number
  readonly Grid: new (size: Size) => Grid
}

export const GRIDS: Readonly<Record<GridName, ListedGrid>> = {
  square: { label: 'Squares', maxSide: MAX_SIDE, Grid: SquareGrid },
  hexagon: { label: 'Hexagons', maxSide: 1024, Grid: HexagonGrid },
  triangle: { label: 'Triangles', maxSide: 1024, Grid: TriangleGrid },
  round: {
    label: 'Round',
    maxSide: 512,
    widthFor: (rings) => cellsInRing(rings - 1),
    Grid: RoundGrid,
  },
}

/** All that says which cells there are. */
export interface Frame extends Size {
  readonly grid: GridName
}

/** Loops ask for the same grid for cell after cell. */
let last: { readonly name: GridName; readonly grid: Grid } | undefined

export function gridOf(frame: Frame): Grid {
  if (last?.name !== frame.grid || !sameSize(last.grid, frame))
    last = { name: frame.grid, grid: new GRIDS[frame.grid].Grid(frame) }
  return last.grid
}
