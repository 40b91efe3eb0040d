import type { Paint } from '../document/change.ts'
import { type Ink, inked, NO_INK, terrainInk } from '../document/ink.ts'
import { paintGrid } from '../document/paint.ts'
import { FLOOR, OUTSIDE, SOLID, TERRAIN, WALL_BELOW, WALL_RIGHT } from '../maze/cell.ts'
import {
  type Area,
  areaBetween,
  areaHolds,
  areaUnion,
  indexOf,
  type Point,
  pointOf,
} from '../maze/geometry.ts'
import { NOWHERE } from '../maze/grid/grid.ts'
import { gridOf } from '../maze/grid/list.ts'
import { type Maze, terrainAt } from '../maze/maze.ts'
import { acrossSide } from '../maze/moves.ts'

/**
 * Inks the cells that are connected to `point` and have its terrain, or are outside the maze like
 * it. Thin walls hold the flood back. Null if there is no such cell, or the ink would not change it.
 */
export function floodFill(maze: Maze, point: Point, ink: Ink): Paint | null {
  if (!gridOf(maze).has(point)) return null
  const cell = maze.cells[indexOf(maze, point)]
  if (inked(cell, ink) === cell) return null
  const { inks, area } = spread(maze, point, ink, groundBit(cell))
  return paintGrid(area, cropInPlace(inks, maze.width, area))
}

/**
 * Whether the ground at `point` is part of the maze's passages: it leads to the start or a goal.
 * A patch of costly ground is an area of its own, and counts only if one of them stands on it.
 */
export function isPassage(maze: Maze, point: Point): boolean {
  const terrain = terrainAt(maze, indexOf(maze, point))
  if (terrain === SOLID) return false
  const terrains = terrain === FLOOR ? ~(groundBit(SOLID) | groundBit(OUTSIDE)) : groundBit(terrain)
  const { inks } = spread(maze, point, terrainInk(SOLID), terrains)
  return [maze.start, ...maze.goals].some((end) => inks[end] !== NO_INK)
}

function groundBit(cell: number): number {
  return 1 << (cell & OUTSIDE ? TERRAIN : cell & TERRAIN)
}

/** An ink for every cell of the maze, and the area of those reached. */
interface Flood {
  readonly inks: Uint8Array
  readonly area: Area
}

/** `terrains` has the `groundBit` of each that it crosses. */
function spread(maze: Maze, point: Point, ink: Ink, terrains: number): Flood {
  // Walls that are outside the maze are not drawn, and must not hold the flood back.
  const crossesWalls = terrains === groundBit(OUTSIDE)
  if (maze.grid === 'square' && !crossesWalls) return spreadByRows(maze, point, ink, terrains)
  const grid = gridOf(maze)
  const inks = new Uint8Array(maze.cells.length)
  const waiting = [indexOf(maze, point)]
  let area = areaBetween(point, point)
  inks[waiting[0]] = ink
  for (let index = waiting.pop(); index !== undefined; index = waiting.pop()) {
    const cell = pointOf(maze, index)
    if (!areaHolds(area, cell)) area = areaUnion(area, areaBetween(cell, cell))
    for (let side = grid.countSides(index) - 1; side >= 0; side--) {
      const next = crossesWalls ? grid.neighbour(index, side) : acrossSide(maze, index, side)
      if (next === NOWHERE || inks[next] !== NO_INK || !(terrains & groundBit(maze.cells[next])))
        continue
      inks[next] = ink
      waiting.push(next)
    }
  }
  return { inks, area }
}

/** A square maze may have 16 million cells, so it is flooded a stretch of a row at a time. */
function spreadByRows(maze: Maze, point: Point, ink: Ink, terrains: number): Flood {
  const { width, cells } = maze
  const seeds = [indexOf(maze, point)]
  const inks = new Uint8Array(cells.length)
  const isDry = (index: number): boolean =>
    inks[index] === NO_INK && (terrains & groundBit(cells[index])) !== 0

  /** Seeds each stretch of a neighbouring row once. `owner` leads to the cell that holds the wall. */
  const seedRow = (first: number, last: number, owner: number): void => {
    let joined = false
    for (let index = first; index <= last; index++) {
      const reached = isDry(index) && !(cells[index + owner] & WALL_BELOW)
      if (reached && !joined) seeds.push(index)
      joined = reached && !(cells[index] & WALL_RIGHT)
    }
  }

  let [left, top] = point
  let [right, bottom] = point
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (!isDry(seed)) continue
    const y = Math.floor(seed / width)
    const row = y * width
    let first = seed
    let last = seed
    while (first > row && !(cells[first - 1] & WALL_RIGHT) && isDry(first - 1)) first--
    while (last < row + width - 1 && !(cells[last] & WALL_RIGHT) && isDry(last + 1)) last++
    for (let index = first; index <= last; index++) inks[index] = ink
    if (y > 0) seedRow(first - width, last - width, 0)
    if (y < maze.height - 1) seedRow(first + width, last + width, -width)
    left = Math.min(left, first - row)
    right = Math.max(right, last - row)
    top = Math.min(top, y)
    bottom = Math.max(bottom, y)
  }
  return { inks, area: areaBetween([left, top], [right, bottom]) }
}

function cropInPlace(grid: Uint8Array, gridWidth: number, area: Area): Uint8Array {
  for (let row = 0; row < area.height; row++) {
    const from = (area.y + row) * gridWidth + area.x
    grid.copyWithin(row * area.width, from, from + area.width)
  }
  return grid.subarray(0, area.width * area.height)
}
