// A square maze as straight lines, for everything that draws one into a file.

import { pointOf } from '../../maze/geometry.ts'
import type { Marker } from '../../maze/markers.ts'
import { hasThinWalls, type Maze } from '../../maze/maze.ts'
import { borderGaps } from '../../maze/rim.ts'
import type { Route } from '../../solve/route.ts'
import { EAST, NORTH, SOUTH, sidesAt, WEST } from '../side-bits.ts'

export type Segment = readonly [x1: number, y1: number, x2: number, y2: number]

const SIDES = { up: NORTH, right: EAST, down: SOUTH, left: WEST }

export function hasThinLook(maze: Maze): boolean {
  return maze.kind === 'thin' || hasThinWalls(maze)
}

/** The stretches of `0..length` where `holds`, each from its first place to past its last. */
export function* stretches(
  length: number,
  holds: (at: number) => boolean,
): Generator<[number, number]> {
  for (let start = 0; start < length; start++) {
    if (!holds(start)) continue
    let end = start + 1
    while (end < length && holds(end)) end++
    yield [start, end]
    start = end
  }
}

/** The thin walls and the border with its gaps, from corner to corner of cells. */
export function* squareWallLines(maze: Maze): Generator<Segment> {
  const { width, height } = maze
  const gaps = new Map<number, number>()
  for (const { index, side } of borderGaps(maze))
    gaps.set(index, (gaps.get(index) ?? 0) | SIDES[side])
  const walled = (index: number, side: number): boolean =>
    (sidesAt(maze, index) & side) !== 0 && !((gaps.get(index) ?? 0) & side)
  for (let y = 0; y <= height; y++) {
    const [row, side] = y < height ? [y, NORTH] : [y - 1, SOUTH]
    for (const [from, to] of stretches(width, (x) => walled(row * width + x, side)))
      yield [from, y, to, y]
  }
  for (let x = 0; x <= width; x++) {
    const [column, side] = x < width ? [x, WEST] : [x - 1, EAST]
    for (const [from, to] of stretches(height, (y) => walled(y * width + column, side)))
      yield [x, from, x, to]
  }
}

/** The straight parts of a route, from cell to cell. The jump is not one. */
export function* squareRouteLines(maze: Maze, { cells, jumpAt }: Route): Generator<Segment> {
  for (let from = 0, to = 1; to < cells.length; from = to++) {
    if (from === jumpAt) continue
    const step = cells[to] - cells[from]
    // In a maze two cells wide, right and down-left change the index alike.
    const isPlainStep = maze.moves === 4 || maze.width > 2
    while (isPlainStep && to !== jumpAt && cells[to + 1] - cells[to] === step) to++
    yield [...pointOf(maze, cells[from]), ...pointOf(maze, cells[to])]
  }
}

/** The marker that shows on each marked cell. */
export function markersOf({ start, goals, teleporter }: Maze): Map<number, Marker> {
  const markers = new Map<number, Marker>(goals.map((goal) => [goal, 'goal']))
  markers.set(start, 'start')
  return teleporter
    ? markers.set(teleporter.from, 'teleporter').set(teleporter.to, 'landing')
    : markers
}
