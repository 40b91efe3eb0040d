// What follows, on any grid, from where its cells are drawn.

import { type Area, boundsOfPoints, type Point, pointOf, wholeArea } from '../geometry.ts'
import { type Grid, NOWHERE } from './grid.ts'

/** No point of a cell is further than this from its centre. */
export const CELL_REACH = 1.25
/** For a larger area of cells, `boundsOf` gives the whole grid. */
const MOST_BOUNDED = 4096

export function centreOf(grid: Grid, index: number): Point {
  return grid.centre(pointOf(grid, index))
}

/** The numbers of a cell's sides. */
export function sidesOf(grid: Grid, index: number): number[] {
  return [...Array(grid.countSides(index)).keys()]
}

/** The points round a cell, clockwise. The first is not repeated. */
export function outlineOf(grid: Grid, index: number): Point[] {
  return sidesOf(grid, index).flatMap((side) => grid.sideLine(index, side).slice(1))
}

export function middleOf(line: readonly Point[]): Point {
  const [a, b] = [line[(line.length - 1) >> 1], line[line.length >> 1]]
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]
}

/** From a cell's centre towards the middle of a side, one unit long. */
export function headingOf(grid: Grid, index: number, side: number): Point {
  const [[x, y], [toX, toY]] = [centreOf(grid, index), middleOf(grid.sideLine(index, side))]
  const length = Math.hypot(toX - x, toY - y)
  return [(toX - x) / length, (toY - y) / length]
}

/** The sides of a cell, from the one that faces most that way to the one that faces least. */
export function sidesTowards(grid: Grid, index: number, [dx, dy]: Point): number[] {
  const leans = sidesOf(grid, index).map((side) => {
    const [x, y] = headingOf(grid, index, side)
    // Rounded, so that sides that lean equally keep their order.
    return Math.round((x * dx + y * dy) * 1e6)
  })
  return [...leans.keys()].sort((a, b) => leans[b] - leans[a])
}

/** An area of the plane that holds the cells with those names. */
export function boundsOf(grid: Grid, cells: Area): Area {
  if (cells.width * cells.height > MOST_BOUNDED) return wholeArea(grid.extent)
  const centres: Point[] = []
  for (let y = cells.y; y < cells.y + cells.height; y++)
    for (let x = cells.x; x < cells.x + cells.width; x++) centres.push(grid.centre([x, y]))
  const inner = boundsOfPoints(centres)
  const [x, y] = [inner.x, inner.y].map((least) => Math.floor(least - CELL_REACH))
  const [right, bottom] = [inner.x + inner.width, inner.y + inner.height].map((most) =>
    Math.ceil(most + CELL_REACH),
  )
  return { x, y, width: right - x, height: bottom - y }
}

/** The cell that covers a point or, off the grid, the first on the way to the grid's middle. */
export function cellNearest(grid: Grid, at: Point): number {
  const { width, height } = grid.extent
  const [x, y] = [
    Math.max(0, Math.min(width - 1e-6, at[0])),
    Math.max(0, Math.min(height - 1e-6, at[1])),
  ]
  const step = 0.25 / Math.max(width, height)
  let index = grid.cellAt(x, y)
  for (let share = step; index === NOWHERE; share += step)
    index = grid.cellAt(x + (width / 2 - x) * share, y + (height / 2 - y) * share)
  return index
}

/** The next cell in a direction on the screen, which need not be a neighbour. At the border, the same. */
export function cellTowards(grid: Grid, index: number, [dx, dy]: Point): number {
  const [x, y] = centreOf(grid, index)
  const column = index % grid.width
  for (let reach = 0.75; reach < 2 * CELL_REACH; reach += 0.75) {
    // The way may run between two cells. Keeping to the column then avoids a drift to one side.
    const found = [1e-3, -1e-3]
      .map((aside) => grid.cellAt(x + dx * reach - dy * aside, y + dy * reach + dx * aside))
      .filter((one) => one !== index && one !== NOWHERE)
    if (found.length > 0) return found.find((one) => one % grid.width === column) ?? found[0]
  }
  return index
}

/** An area of cells' names that holds all the cells in an area of the plane. */
export function namesIn(grid: Grid, area: Area): Area {
  let [x, y, right, bottom] = [grid.width, grid.height, 0, 0]
  grid.forEachCellIn(area, (_index, column, row) => {
    x = Math.min(x, column)
    y = Math.min(y, row)
    right = Math.max(right, column + 1)
    bottom = Math.max(bottom, row + 1)
  })
  return { x, y, width: right - x, height: bottom - y }
}
