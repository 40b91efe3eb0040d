// Walks a written path until it ends or breaks a rule, and gives the verdict.

import { addCosts } from '../maze/cost.ts'
import { indexOf, isInBounds, type Point, pointOf } from '../maze/geometry.ts'
import { gridOf } from '../maze/grid/list.ts'
import { contains, isSolid, type Maze } from '../maze/maze.ts'
import { countWays } from '../maze/moves.ts'
import type { RouteLength } from '../solve/route.ts'
import { beginWalk, type WalkStep, walk } from './walk.ts'

export type Offence =
  | 'not-at-start'
  | 'outside'
  | 'wall'
  | 'thin-wall'
  | 'diagonal'
  | 'corner'
  | 'not-adjacent'
  | 'repeat'
  | 'missed-jump'
  | 'past-goal'

export interface Fault {
  readonly offence: Offence
  /** The number that the step would have had. The start has 0. */
  readonly step: number
  readonly to: Point
}

/** The legal part of a path. A jump lists T and then L, however it was written. */
export class FollowedPath {
  readonly cells: number[] = []
  readonly numbers: number[] = []
  steps = -1
  cost = 0
  arrived = false
  fault: Fault | null = null
  /** The listed cells from the illegal one on. */
  rest: readonly Point[] = []

  get here(): number {
    return this.cells[this.cells.length - 1]
  }

  add({ at, entered, cost, arrived }: WalkStep): void {
    this.steps++
    this.cost = addCosts(this.cost, cost)
    this.arrived = arrived
    for (const cell of at === entered ? [at] : [entered, at]) {
      this.cells.push(cell)
      this.numbers.push(this.steps)
    }
  }

  stop(offence: Offence, rest: readonly Point[], step = this.steps + 1): this {
    this.fault = { offence, step, to: rest[0] }
    this.rest = rest
    return this
  }
}

/** With `listsJumps`, L alone never stands for a jump. */
export function followPoints(
  maze: Maze,
  points: readonly Point[],
  listsJumps = false,
): FollowedPath {
  const path = new FollowedPath()
  for (let at = 0; at < points.length; at++) {
    const step =
      at === 0 ? beginningOn(maze, points[0]) : stepOnto(maze, path.here, points[at], listsJumps)
    if (!step) return path.stop(offenceOf(maze, path, points[at]), points.slice(at))
    path.add(step)
    const listsTeleporter = !isPointOf(maze, points[at], step.at)
    if (listsTeleporter && ++at < points.length && !isPointOf(maze, points[at], step.at)) {
      // L was never listed, so the path ends on T.
      path.cells.pop()
      path.numbers.pop()
      return path.stop('missed-jump', points.slice(at))
    }
  }
  return path
}

/** The move that steps on a cell or lands on it. Where L can be had both ways, the cheaper. */
export function stepOnto(
  maze: Maze,
  here: number,
  point: Point,
  listsJumps = false,
): WalkStep | null {
  let best: WalkStep | null = null
  for (let way = 0, ways = countWays(maze, here); way < ways; way++) {
    const step = walk(maze, here, way)
    if (!step || !reaches(maze, step, point)) continue
    const isJump = step.at !== step.entered
    if (listsJumps && !isPointOf(maze, point, step.entered)) continue
    if (!best || step.cost < best.cost || (step.cost === best.cost && !isJump)) best = step
  }
  return best
}

function beginningOn(maze: Maze, point: Point): WalkStep | null {
  const step = beginWalk(maze)
  return step && reaches(maze, step, point) ? step : null
}

function reaches(maze: Maze, { at, entered }: WalkStep, point: Point): boolean {
  return isPointOf(maze, point, entered) || isPointOf(maze, point, at)
}

export function isPointOf(maze: Maze, point: Point, cell: number): boolean {
  return indexOf(maze, point) === cell && isInBounds(maze, point)
}

function offenceOf(maze: Maze, path: FollowedPath, to: Point): Offence {
  if (path.cells.length === 0) return isPointOf(maze, to, maze.start) ? 'wall' : 'not-at-start'
  if (path.arrived) return 'past-goal'
  if (!contains(maze, to)) return 'outside'
  const [grid, index] = [gridOf(maze), indexOf(maze, to)]
  if (index === path.here) return 'repeat'
  const [x, y] = pointOf(maze, path.here)
  const isAslant = maze.grid === 'square' && Math.abs((to[0] - x) * (to[1] - y)) === 1
  if (isAslant && maze.moves === 4) return 'diagonal'
  if (!isAslant && grid.leastSteps(path.here, index) > 1) return 'not-adjacent'
  if (isSolid(maze, index)) return 'wall'
  return isAslant ? 'corner' : 'thin-wall'
}

export type Verdict =
  | { readonly kind: 'shortest' }
  /** `extra` is in cost, which is steps where every cell costs 1. */
  | { readonly kind: 'longer'; readonly extra: number }
  | { readonly kind: 'stops-short' }
  | ({ readonly kind: 'illegal' } & Fault)

export function verdictOn(
  { cells, fault, arrived, cost }: FollowedPath,
  shortest: RouteLength | null,
): Verdict {
  if (fault) return { kind: 'illegal', ...fault }
  if (cells.length === 0 && !shortest) return { kind: 'shortest' }
  if (!arrived || !shortest) return { kind: 'stops-short' }
  return cost === shortest.cost
    ? { kind: 'shortest' }
    : { kind: 'longer', extra: addCosts(cost, -shortest.cost) }
}
