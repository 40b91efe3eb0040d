import type { Paint } from '../../../common/document/change.ts'
import { type Entry, isChange } from '../../../common/document/edit.ts'
import { forEachSpan } from '../../../common/document/paint.ts'
import type { Effect } from '../../../common/document/replica.ts'
import { lineOfEdge } from '../../../common/draw/edges.ts'
import { GROUND, WALL_BELOW, WALL_BELOW_LEFT, WALL_RIGHT } from '../../../common/maze/cell.ts'
import {
  type Area,
  areaHolds,
  areaOverlap,
  areasToVisit,
  areaUnion,
  boundsOfPoints,
  type Point,
  pointOf,
} from '../../../common/maze/geometry.ts'
import { gridOf } from '../../../common/maze/grid/list.ts'
import { boundsOf, centreOf, outlineOf } from '../../../common/maze/grid/plane.ts'
import { cellsOf, MARKERS, type Marker } from '../../../common/maze/markers.ts'
import { copyMaze, type Maze } from '../../../common/maze/maze.ts'
import { applyPatch, viewPatch } from '../../../common/maze/patch.ts'

/** Something that one author has changed, as an area of the plane. A square's thin wall has no thickness. */
export interface Spot extends Area {
  readonly author: string
  /** Whether to draw a line round it and leave it in sight: a marker, or a large edit. */
  readonly isOutline?: boolean
  /** Off squares, the outline of the cell or the line of the wall, which is drawn in the area's place. */
  readonly line?: Line
}

export interface Line {
  readonly points: readonly Point[]
  readonly isWall: boolean
}

/** One step of the maze compares about so many cells at most, however large its edits are. */
const MOST_COMPARED = 1 << 16
/** An edit with more spots than this gets one outline. */
const MOST_SPOTS = 300

/**
 * Finds who changed what, by comparing the maze with a copy. The edits alone do not say: an undo
 * names no cells, and a stroke also lists those that it left as they were.
 */
export class ChangeFinder {
  private copy: Maze
  private budget = 0

  constructor(maze: Maze) {
    this.copy = copyMaze(maze)
  }

  /** Takes a step without looking at it. Every step must go through this or `find`. */
  skip(maze: Maze, { areas }: Effect): void {
    this.copy = applyPatch(this.copy, viewPatch(maze, areas))
  }

  /** What a step that kept the maze's size has changed among the cells of `seen`. */
  find(maze: Maze, effect: Effect, seen: Area): Spot[] {
    this.budget = MOST_COMPARED
    // A cell that several painted goes to the last of them.
    const painted = effect.entries
      .toReversed()
      .flatMap(({ action, author }) =>
        action.type === 'paint' ? this.findPainted(maze, action, seen, author) : [],
      )
    const undo = effect.entries.findLast(({ action }) => !isChange(action))
    const undone = undo ? this.findUndone(maze, effect.areas, seen, undo.author) : []
    const moved = movedMarkers(this.copy, maze, effect.entries, seen)
    this.skip(maze, effect)
    return [...painted, ...undone, ...moved]
  }

  private findPainted(maze: Maze, paint: Paint, seen: Area, author: string): Spot[] {
    const area = areaOverlap(paint, seen)
    if (!area) return []
    const cells = paint.width * paint.height
    if (cells > this.budget)
      return [
        {
          ...(maze.grid === 'square' ? area : boundsOf(gridOf(maze), area)),
          author,
          isOutline: true,
        },
      ]
    this.budget -= cells
    const spots: Spot[] = []
    forEachSpan(paint, (left, y, length) => {
      for (let x = left; x < left + length; x++)
        if (areaHolds(area, [x, y])) this.compare(maze, x, y, author, spots)
    })
    return spots.length > MOST_SPOTS ? outlineRound(spots) : spots
  }

  /** The areas also hold every edit that was replayed. If they are large, they are only sampled. */
  private findUndone(maze: Maze, areas: readonly Area[], seen: Area, author: string): Spot[] {
    const inSight = areasToVisit(maze, areas).flatMap((area) => areaOverlap(area, seen) ?? [])
    const total = inSight.reduce((sum, { width, height }) => sum + width * height, 0)
    const stride = Math.ceil(total / MOST_COMPARED)
    const spots: Spot[] = []
    for (const { x: left, y: top, width, height } of inSight) {
      for (let y = top; y < top + height; y++) {
        // Each row begins at random, or the samples might all fall between two upright walls.
        for (let x = left + Math.floor(Math.random() * stride); x < left + width; x += stride)
          this.compare(maze, x, y, author, spots)
      }
    }
    return stride > 1 || spots.length > MOST_SPOTS ? outlineRound(spots) : spots
  }

  /** Adds a cell's changes to `spots`, once. Cells that follow each other in a row become one spot. */
  private compare(maze: Maze, x: number, y: number, author: string, spots: Spot[]): void {
    const index = y * maze.width + x
    const changed = maze.cells[index] ^ this.copy.cells[index]
    this.copy.cells[index] = maze.cells[index]
    if (changed === 0) return
    const grid = gridOf(maze)
    if (spots.length > MOST_SPOTS) {
      // They will get one outline, so only its bounds matter now.
      const [centreX, centreY] = grid.centre([x, y])
      const cell = { x: centreX - 0.5, y: centreY - 0.5, width: 1, height: 1 }
      spots[MOST_SPOTS] = { ...areaUnion(spots[MOST_SPOTS], cell), author }
      return
    }
    const isSquare = maze.grid === 'square'
    const along = (points: Point[], isWall: boolean): Spot => ({
      ...boundsOfPoints(points),
      author,
      ...(!isSquare && { line: { points, isWall } }),
    })
    if (changed & GROUND) {
      const last = spots.at(-1)
      if (isSquare && last?.height && last.width && last.y === y && last.x + last.width === x)
        spots[spots.length - 1] = { ...last, width: last.width + 1 }
      else spots.push(along(outlineOf(grid, index), false))
    }
    for (const wall of [WALL_RIGHT, WALL_BELOW, WALL_BELOW_LEFT] as const)
      if (changed & wall) spots.push(along(lineOfEdge(maze, { cell: [x, y], wall }), true))
  }
}

function outlineRound(spots: readonly Spot[]): Spot[] {
  if (spots.length === 0) return []
  return [{ ...spots.reduce<Area>(areaUnion, spots[0]), author: spots[0].author, isOutline: true }]
}

/** Where each marker has come to or, if it has only gone, where it was. */
function movedMarkers(before: Maze, after: Maze, entries: readonly Entry[], seen: Area): Spot[] {
  return MARKERS.flatMap((marker) => {
    const mover =
      entries.findLast((entry) => places(entry, marker)) ??
      entries.findLast(({ action }) => action.type !== 'paint' && action.type !== 'rename')
    if (!mover) return []
    const [old, now] = [before, after].map((maze) => new Set(cellsOf(maze, marker)))
    const gained = [...now].filter((index) => !old.has(index))
    const cells = gained.length > 0 ? gained : [...old].filter((index) => !now.has(index))
    return cells.slice(0, MOST_SPOTS).flatMap((index) => {
      if (!areaHolds(seen, pointOf(after, index))) return []
      const [x, y] = centreOf(gridOf(after), index)
      return { x: x - 0.5, y: y - 0.5, width: 1, height: 1, author: mover.author, isOutline: true }
    })
  })
}

function places({ action }: Entry, marker: Marker): boolean {
  if (action.type !== 'place') return false
  const { goals, addGoals, removeGoals } = action
  return Boolean(marker === 'goal' ? (goals ?? addGoals ?? removeGoals) : action[marker])
}
