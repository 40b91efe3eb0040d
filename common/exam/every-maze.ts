// Lists every maze of an assignment, the smallest first.

import { FLOOR, SOLID, TERRAIN, WALL_BELOW, WALL_RIGHT } from '../maze/cell.ts'
import { holdsPair, type Maze } from '../maze/maze.ts'
import { type Assignment, blankFor, hasOwnEnds } from './assignment.ts'
import { upTo } from './lines.ts'

/** What makes a cell more than bare floor: a thin wall, or `TERRAIN` for a block or a cost. */
export interface Wall {
  readonly cell: number
  readonly bits: number
}

export function wallsOf({ cells }: Maze): Wall[] {
  const walls: Wall[] = []
  for (const [cell, byte] of cells.entries()) {
    if ((byte & TERRAIN) !== FLOOR) walls.push({ cell, bits: TERRAIN })
    for (const bits of [WALL_RIGHT, WALL_BELOW]) if (byte & bits) walls.push({ cell, bits })
  }
  return walls
}

export function withoutWalls(maze: Maze, walls: readonly Wall[]): Maze {
  const cells = maze.cells.slice()
  for (const { cell, bits } of walls)
    cells[cell] = (cells[cell] & ~bits) | (bits === TERRAIN ? FLOOR : 0)
  return { ...maze, cells }
}

function withWalls(maze: Maze, walls: readonly Wall[]): Maze {
  const cells = maze.cells.slice()
  for (const { cell, bits } of walls) cells[cell] = bits === TERRAIN ? SOLID : cells[cell] | bits
  return { ...maze, cells }
}

/** Below 0 if `a` has fewer cells, or as many and fewer walls. */
export function bySize(a: Maze, b: Maze): number {
  return a.cells.length - b.cells.length || wallsOf(a).length - wallsOf(b).length
}

/** The square mazes of one side with up to so many walls, the fewest first. Some break a promise. */
export function* everyMaze(
  assignment: Assignment,
  side: number,
  mostWalls = Number.POSITIVE_INFINITY,
): Generator<Maze> {
  const blank = blankFor(assignment, side)
  const places = placesForWalls(blank)
  for (let count = 0; count <= Math.min(mostWalls, places.length); count++) {
    for (const walls of choices(places, count)) {
      const walled = withWalls(blank, walls)
      const blocks = walls.filter(({ bits }) => bits === TERRAIN)
      for (const maze of everyMarking(assignment, walled))
        if (!blocks.some(({ cell }) => holdsPair(maze, cell))) yield maze
    }
  }
}

function placesForWalls({ kind, width, cells, start }: Maze): Wall[] {
  return upTo(cells.length).flatMap((cell) => {
    if (kind === 'block') return cell === start ? [] : [{ cell, bits: TERRAIN }]
    const right = (cell + 1) % width === 0 ? [] : [{ cell, bits: WALL_RIGHT }]
    return cell + width < cells.length ? [...right, { cell, bits: WALL_BELOW }] : right
  })
}

function* everyMarking({ format, allows }: Assignment, maze: Maze): Generator<Maze> {
  const { width, height, cells } = maze
  if (allows.has('ends-off-corners') && !hasOwnEnds(format)) {
    for (let entrance = 0; entrance < height; entrance++)
      for (let exit = height; exit > 0; exit--)
        yield { ...maze, start: entrance * width, goals: [exit * width - 1] }
  } else yield maze
  if (!allows.has('teleporter')) return
  for (let from = 1; from < cells.length - 1; from++)
    for (let to = 1; to < cells.length - 1; to++)
      if (from !== to) yield { ...maze, teleporter: { from, to } }
}

function* choices<Item>(items: readonly Item[], count: number, from = 0): Generator<Item[]> {
  if (count === 0) return yield []
  for (let at = from; at <= items.length - count; at++)
    for (const rest of choices(items, count - 1, at + 1)) yield [items[at], ...rest]
}
