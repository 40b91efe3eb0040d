import type { Change } from '../document/change.ts'
import { cellInk, type Ink, NO_INK, wallInk } from '../document/ink.ts'
import { paintGrid } from '../document/paint.ts'
import { FLOOR, TERRAIN, WALL_BELOW, WALL_RIGHT } from '../maze/cell.ts'
import {
  type Area,
  areaHolds,
  areaOverlap,
  type Point,
  pointOf,
  type Size,
  wholeArea,
} from '../maze/geometry.ts'
import { isOutside, type Maze } from '../maze/maze.ts'

/**
 * A region's cell knows all four of its thin walls, so that it can turn with them. A region is
 * square and has no shape, so the two bits that a maze's cell uses for those are free.
 */
const WALL_LEFT = WALL_RIGHT << 2
const WALL_ABOVE = WALL_BELOW << 2

/** Counted from the region's top left cell. */
export interface RegionMarkers {
  readonly start?: Point
  readonly teleporter?: Point
  readonly landing?: Point
  readonly goals: readonly Point[]
}

/** A piece lifted out of a maze. */
export interface Region extends Size {
  /** As in a maze, plus `WALL_LEFT` and `WALL_ABOVE`. */
  readonly cells: Uint8Array
  readonly markers: RegionMarkers
}

/** `horizontal` trades left for right, and `vertical` top for bottom. */
export type MirrorAxis = 'horizontal' | 'vertical'

export function blankRegion({ width, height }: Size): Region {
  const cells = new Uint8Array(width * height).fill(FLOOR)
  return { width, height, cells, markers: { goals: [] } }
}

/** Whatever of `area` lies outside the maze is plain floor. The maze's border is no thin wall. */
export function copyRegion(maze: Maze, area: Area): Region {
  const region = blankRegion(area)
  const inside = areaOverlap(area, wholeArea(maze))
  if (!inside) return region
  for (let y = inside.y; y < inside.y + inside.height; y++) {
    for (let x = inside.x; x < inside.x + inside.width; x++) {
      const index = y * maze.width + x
      const cell = isOutside(maze, index) ? FLOOR : maze.cells[index]
      const left = x > 0 && maze.cells[index - 1] & WALL_RIGHT ? WALL_LEFT : 0
      const above = y > 0 && maze.cells[index - maze.width] & WALL_BELOW ? WALL_ABOVE : 0
      region.cells[(y - area.y) * area.width + x - area.x] = cell | left | above
    }
  }
  const markers = shiftMarkers(markersWithin(maze, area), -area.x, -area.y)
  return { ...region, markers }
}

/** Writes a region's cells and thin walls with its top left cell at `at`. No marker moves. */
export function pasteChanges(maze: Maze, region: Region, [atX, atY]: Point): Change[] {
  // The walls on the left and on top belong to the cells just outside the region.
  const reach = { x: atX - 1, y: atY - 1, width: region.width + 1, height: region.height + 1 }
  const area = areaOverlap(reach, wholeArea(maze))
  if (!area) return []
  const inks = new Uint8Array(area.width * area.height)
  for (let row = 0, index = 0; row < area.height; row++) {
    for (let column = 0; column < area.width; column++) {
      inks[index++] = inkAt(region, area.x + column - atX, area.y + row - atY)
    }
  }
  return [paintGrid(area, inks)]
}

function inkAt({ width, cells }: Region, x: number, y: number): Ink {
  if (x >= 0 && y >= 0) return cellInk(cells[y * width + x])
  if (y >= 0) return wallInk(WALL_RIGHT, (cells[y * width] & WALL_LEFT) !== 0)
  return x >= 0 ? wallInk(WALL_BELOW, (cells[x] & WALL_ABOVE) !== 0) : NO_INK
}

/** The markers that stand in an area, in the maze's coordinates. */
export function markersWithin(maze: Maze, area: Area): RegionMarkers {
  const within = (index: number | undefined): Point | undefined =>
    index !== undefined && areaHolds(area, pointOf(maze, index)) ? pointOf(maze, index) : undefined
  return {
    start: within(maze.start),
    teleporter: within(maze.teleporter?.from),
    landing: within(maze.teleporter?.to),
    goals: maze.goals.map(within).filter((goal) => goal !== undefined),
  }
}

export function shiftMarkers(markers: RegionMarkers, dx: number, dy: number): RegionMarkers {
  return mapMarkers(markers, ([x, y]) => [x + dx, y + dy])
}

function mapMarkers(markers: RegionMarkers, to: (point: Point) => Point): RegionMarkers {
  const { start, teleporter, landing, goals } = markers
  return {
    start: start && to(start),
    teleporter: teleporter && to(teleporter),
    landing: landing && to(landing),
    goals: goals.map(to),
  }
}

/** A quarter turn clockwise. */
export function rotateRegion(region: Region): Region {
  const size = { width: region.height, height: region.width }
  const walls = [WALL_BELOW, WALL_LEFT, WALL_ABOVE, WALL_RIGHT]
  return rearrange(region, size, walls, (x, y) => x * size.width + size.width - 1 - y)
}

export function mirrorRegion(region: Region, axis: MirrorAxis): Region {
  const { width, height } = region
  if (axis === 'horizontal') {
    const walls = [WALL_LEFT, WALL_BELOW, WALL_RIGHT, WALL_ABOVE]
    return rearrange(region, region, walls, (x, y) => y * width + width - 1 - x)
  }
  const walls = [WALL_RIGHT, WALL_ABOVE, WALL_LEFT, WALL_BELOW]
  return rearrange(region, region, walls, (x, y) => (height - 1 - y) * width + x)
}

/** `walls` lists what the right, lower, left and upper wall of each cell become. */
function rearrange(
  region: Region,
  { width, height }: Size,
  walls: readonly number[],
  newIndex: (x: number, y: number) => number,
): Region {
  const turned = Uint8Array.from({ length: 256 }, (_, cell) =>
    walls.reduce((all, wall, i) => (cell & (WALL_RIGHT << i) ? all | wall : all), cell & TERRAIN),
  )
  const cells = new Uint8Array(region.cells.length)
  for (let y = 0, index = 0; y < region.height; y++) {
    for (let x = 0; x < region.width; x++) cells[newIndex(x, y)] = turned[region.cells[index++]]
  }
  const markers = mapMarkers(region.markers, ([x, y]) => pointOf({ width, height }, newIndex(x, y)))
  return { width, height, cells, markers }
}
