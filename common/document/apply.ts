import { GROUND, TERRAIN } from '../maze/cell.ts'
import { fitFrame } from '../maze/frame.ts'
import {
  type Area,
  areaBetween,
  areaUnion,
  indexOf,
  isInBounds,
  type Point,
  pointOf,
  type Size,
  wholeArea,
} from '../maze/geometry.ts'
import { gridOf } from '../maze/grid/list.ts'
import { clampToGrid, clearCell, freeCellBeside } from '../maze/markers.ts'
import {
  copyMaze,
  isOutside,
  isSolid,
  MAX_GOALS,
  type Maze,
  sortGoals,
  type Teleporter,
} from '../maze/maze.ts'
import { NOWHERE } from '../maze/moves.ts'
import { resizeMaze } from '../maze/resize.ts'
import { type Change, type Paint, type PlaceMarkers, unpackMaze } from './change.ts'
import { inked, OUTSIDE_INK } from './ink.ts'
import { countPainted, forEachSpan } from './paint.ts'

export interface Applied {
  readonly before: Maze
  readonly after: Maze
  /** Holds every cell whose byte may differ. */
  readonly area: Area | null
  /** `index * 256 + byte` for each byte overwritten in the cells that both mazes share. */
  readonly overwritten: readonly number[]
}

/**
 * Applies a change and enforces the rules. Local and concurrent changes alike pass through here,
 * and the result depends on nothing but the two arguments, so every peer gets the same valid maze.
 *
 * Copying 16 million cells for each dab would be too slow, so a small change writes into the cells
 * of `maze`. That maze is valid again only after `rollBack`.
 */
export function applyChange(maze: Maze, change: Change): Applied {
  switch (change.type) {
    case 'paint':
      return paint(maze, change)
    case 'place':
      return place(maze, change)
    case 'resize':
      return resize(maze, change)
    case 'replace':
      return replaceWith(maze, unpackMaze(change.maze))
    case 'remove-teleporter':
      return keepingCells(maze, { teleporter: null })
    case 'moves':
      return keepingCells(maze, maze.grid === 'square' ? { moves: change.moves } : {})
    case 'rename':
      return keepingCells(maze, { title: change.title })
  }
}

/** `applyChange` with no way back, which is quicker. `maze` is not valid afterwards. */
export function applyWithoutRollBack(maze: Maze, change: Change): Maze {
  if (change.type !== 'paint') return applyChange(maze, change).after
  writeInks(maze, change, null)
  return maze
}

/** Restores the maze from before a change. Later changes must have been rolled back first. */
export function rollBack({ before, overwritten }: Applied): Maze {
  // Last first, since a paint may write a cell twice.
  for (const record of overwritten.toReversed()) before.cells[record >>> 8] = record & 255
  return before
}

/** Looks at the maze as a change would leave it, and leaves no trace. */
export function tryChange<T>(maze: Maze, change: Change, look: (changed: Maze) => T): T {
  const applied = applyChange(maze, change)
  try {
    return look(applied.after)
  } finally {
    rollBack(applied)
  }
}

function keepingCells(before: Maze, changed: Partial<Maze>): Applied {
  return { before, after: { ...before, ...changed }, area: null, overwritten: [] }
}

function replaceWith(before: Maze, after: Maze): Applied {
  // The area also serves `rollBack`, which may bring back a larger maze.
  return { before, after, area: areaUnion(wholeArea(before), wholeArea(after)), overwritten: [] }
}

/** An edit is weighed by the size that it names, so it may not make a wider maze than that. */
function resize(maze: Maze, { width, height }: Size): Applied {
  const isTooNarrow = fitFrame({ grid: maze.grid, width, height }).width > width
  return isTooNarrow
    ? keepingCells(maze, {})
    : replaceWith(maze, resizeMaze(maze, { width, height }))
}

function paint(maze: Maze, change: Paint): Applied {
  // A record takes eight bytes, so past an eighth of the maze a copy takes less memory.
  const most = maze.cells.length / 8
  const copies = change.width * change.height > most && countPainted(change) > most
  const after = copies ? copyMaze(maze) : { ...maze }
  const overwritten: number[] = []
  writeInks(after, change, copies ? null : overwritten)
  return { before: maze, after, area: change, overwritten }
}

function writeInks(maze: Maze, change: Paint, overwritten: number[] | null): void {
  const { width, height, cells } = maze
  const grid = gridOf(maze)
  const { from, to } = maze.teleporter ?? { from: NOWHERE, to: NOWHERE }
  let ends: ReadonlySet<number> | undefined
  forEachSpan(change, (left, y, length, ink) => {
    if (y >= height) return
    const cutsOut = (ink & TERRAIN) === OUTSIDE_INK
    if (cutsOut) ends ??= new Set([maze.start, ...maze.goals])
    const end = Math.min(grid.rowLength(y), left + length)
    for (let x = left; x < end; x++) {
      const index = y * width + x
      const keepsGround = index === from || index === to || (cutsOut && ends?.has(index))
      const cell =
        inked(cells[index], keepsGround ? ink & ~TERRAIN : ink) & (GROUND | grid.wallsAt(x, y))
      if (cell === cells[index]) continue
      overwritten?.push(index * 256 + cells[index])
      cells[index] = cell
    }
  })
}

function place(maze: Maze, change: PlaceMarkers): Applied {
  const start = change.start ? cellNear(maze, change.start) : maze.start
  const withEnds = { ...maze, start, goals: placeGoals(maze, change) }
  const teleporter = placePair(withEnds, change)
  const overwritten: number[] = []
  let area: Area | null = null
  // A concurrent edit may have cut out the cell that the start or a goal was meant for.
  const stranded = [start, ...withEnds.goals].filter((index) => isOutside(maze, index))
  for (const index of stranded.concat(teleporter ? [teleporter.from, teleporter.to] : [])) {
    if (!isSolid(maze, index)) continue
    overwritten.push(index * 256 + maze.cells[index])
    clearCell(maze, index)
    const cell = areaBetween(pointOf(maze, index), pointOf(maze, index))
    area = areaUnion(area ?? cell, cell)
  }
  return { before: maze, after: { ...withEnds, teleporter }, area, overwritten }
}

/** A concurrent resize may have cropped the cell that a marker was meant for. */
function cellNear(maze: Maze, point: Point): number {
  return indexOf(maze, clampToGrid(maze, point))
}

function placeGoals(maze: Maze, change: PlaceMarkers): readonly number[] {
  const { removeGoals = [], addGoals = [] } = change
  const goals = new Set(change.goals?.map((point) => cellNear(maze, point)) ?? maze.goals)
  for (const point of removeGoals) if (isInBounds(maze, point)) goals.delete(indexOf(maze, point))
  for (const point of addGoals) goals.add(cellNear(maze, point))
  return goals.size > 0 && goals.size <= MAX_GOALS ? sortGoals(goals) : maze.goals
}

function placePair(maze: Maze, { teleporter, landing }: PlaceMarkers): Teleporter | null {
  const from = teleporter ? cellNear(maze, teleporter) : maze.teleporter?.from
  const to = landing ? cellNear(maze, landing) : maze.teleporter?.to
  if (from === undefined) return to === undefined ? null : { from: partnerOf(maze, to), to }
  if (to === undefined) return { from, to: partnerOf(maze, from) }
  return from === to ? maze.teleporter : { from, to }
}

/** The other half of a new pair goes across the maze, where the jump is plain to see. */
function partnerOf(maze: Maze, index: number): number {
  return freeCellBeside(maze, pointOf(maze, maze.cells.length - 1 - index), new Set([index]))
}
