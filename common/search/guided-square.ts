// The two searches of `guidedRoute`, for a maze that `isCellToCell`. There costs are whole and the
// estimate is a sum, so they need no heap and no map, and a cell takes a sixth of the time.

import * as bits from '../maze/cell.ts'
import { pointOf } from '../maze/geometry.ts'
import { isSolid, type Maze } from '../maze/maze.ts'
import { type Route, routeThrough } from '../solve/route.ts'
import { straightRoute } from '../solve/straight.ts'

// V8 compiles a module's own constants into a loop, but looks up imported ones each time.
const [TERRAIN, WALL_BELOW, WALL_RIGHT] = [bits.TERRAIN, bits.WALL_BELOW, bits.WALL_RIGHT]
/** A move raises a cost plus its estimate by at most 10, so a ring of 16 stacks keeps them in order. */
const RING = 0b1111

/** In place of a cost. */
const UNSEEN = -1
const ENTERED = -2

/** How many cells may be explored. */
export interface Budget {
  /** By A*, however little nearer they bring it. */
  readonly least: number
  /** By A*, if its progress suggests that they will be enough. */
  readonly most: number
  readonly walk: number
}

export function guidedSquareRoute(
  maze: Maze,
  end: 'start' | 'goal',
  budget: Budget,
): Route | null | 'too-far' {
  if (isSolid(maze, maze.start) || isSolid(maze, maze.goals[0])) return null
  const costs = SparseCosts.borrow(maze.cells.length)
  const route = new SquareSearch(maze, end === 'start', costs).run(budget)
  costs.giveBack()
  return route
}

/** A cost for each cell, which takes time only for the cells that are given one. */
class SparseCosts {
  private static spare: WeakRef<Int32Array> | undefined
  private readonly written: number[] = []

  /** A new array is all zeros, so it holds each value less `UNSEEN`. */
  private constructor(private readonly table: Int32Array) {}

  static borrow(size: number): SparseCosts {
    const spare = SparseCosts.spare?.deref()
    SparseCosts.spare = undefined
    return new SparseCosts(spare && spare.length >= size ? spare : new Int32Array(size))
  }

  giveBack(): void {
    for (const cell of this.written) this.table[cell] = 0
    SparseCosts.spare = new WeakRef(this.table)
  }

  get(cell: number): number {
    return this.table[cell] + UNSEEN
  }

  set(cell: number, cost: number): void {
    if (this.table[cell] === 0) this.written.push(cell)
    this.table[cell] = cost - UNSEEN
  }
}

class SquareSearch {
  private readonly cells: Uint8Array
  private readonly startX: number
  private readonly startY: number
  private readonly goalX: number
  private readonly goalY: number
  private readonly stacks = Array.from({ length: RING + 1 }, (): number[] => [])
  private queued = 0
  /** No route costs less. */
  private bound: number

  /** `costs` are the least found so far between each cell and the end where A* begins. */
  constructor(
    private readonly maze: Maze,
    private readonly isForward: boolean,
    private readonly costs: SparseCosts,
  ) {
    this.cells = maze.cells
    ;[this.startX, this.startY] = pointOf(maze, maze.start)
    ;[this.goalX, this.goalY] = pointOf(maze, maze.goals[0])
    this.bound = this.stepsToGoal(this.startX, this.startY)
  }

  run(budget: Budget): Route | null | 'too-far' {
    const steps = this.bound
    const outcome = this.raiseBound(budget)
    if (outcome !== 'reached') return outcome
    return this.bound === steps ? straightRoute(this.maze, Infinity) : this.walk(budget.walk)
  }

  /** A*, which leaves the least cost in `bound`. */
  private raiseBound({ least, most }: Budget): 'reached' | null | 'too-far' {
    const { cells, costs, stacks, isForward } = this
    const { width, start, goals } = this.maze
    const [root, target] = isForward ? [start, goals[0]] : [goals[0], start]
    const [targetX, targetY] = pointOf(this.maze, target)
    const whole = this.bound
    let nearest = whole
    this.enqueue(root, 0, whole)
    for (let explored = 0; this.queued > 0; this.queued--) {
      while (stacks[this.bound & RING].length === 0) this.bound++
      const here = stacks[this.bound & RING].pop() as number
      if (here === target) return 'reached'
      const y = (here / width) | 0
      const x = here - y * width
      const dx = targetX - x
      const dy = targetY - y
      const steps = Math.abs(dx) + Math.abs(dy)
      if (costs.get(here) + steps < this.bound) continue
      nearest = Math.min(nearest, steps)
      // The ground that A* fills grows as the square of its progress.
      const progress = 1 - nearest / whole
      if (++explored > least && explored > most * progress * progress) return 'too-far'
      // The moves along the longer axis are stacked last, and so tried first. They meet the fewest dead ends.
      const isWide = Math.abs(dx) > Math.abs(dy)
      for (let turn = 0; turn < 2; turn++) {
        if (isWide === (turn === 1)) {
          if (x + 1 < width && !(cells[here] & WALL_RIGHT))
            this.offer(here, here + 1, dx > 0 ? steps - 1 : steps + 1)
          if (x > 0 && !(cells[here - 1] & WALL_RIGHT))
            this.offer(here, here - 1, dx < 0 ? steps - 1 : steps + 1)
        } else {
          if (here + width < cells.length && !(cells[here] & WALL_BELOW))
            this.offer(here, here + width, dy > 0 ? steps - 1 : steps + 1)
          if (y > 0 && !(cells[here - width] & WALL_BELOW))
            this.offer(here, here - width, dy < 0 ? steps - 1 : steps + 1)
        }
      }
    }
    return null
  }

  private offer(here: number, next: number, estimate: number): void {
    const { cells, costs } = this
    if (!(cells[next] & TERRAIN)) return
    const cost = costs.get(here) + (cells[this.isForward ? next : here] & TERRAIN)
    const found = costs.get(next)
    if (found === UNSEEN || cost < found) this.enqueue(next, cost, estimate)
  }

  private enqueue(cell: number, cost: number, estimate: number): void {
    this.costs.set(cell, cost)
    this.stacks[(cost + estimate) & RING].push(cell)
    this.queued++
  }

  /** The first route, clockwise, that costs `bound`. */
  private walk(budget: number): Route | 'too-far' {
    const { cells, costs } = this
    const { start, goals } = this.maze
    const path = [start]
    let cost = 0
    costs.set(start, ENTERED)
    for (let here = start, entered = 0; here !== goals[0]; here = path[path.length - 1]) {
      const next = this.firstToEnter(here, cost)
      if (next === here) {
        cost -= cells[here] & TERRAIN
        path.pop()
        continue
      }
      if (++entered > budget) return 'too-far'
      costs.set(next, ENTERED)
      cost += cells[next] & TERRAIN
      path.push(next)
    }
    return routeThrough(Int32Array.from(path), cost, -1)
  }

  /** Returns `here` at a dead end. */
  private firstToEnter(here: number, cost: number): number {
    const { cells } = this
    const { width } = this.maze
    const y = (here / width) | 0
    const x = here - y * width
    const below = here + width
    const above = here - width
    if (x + 1 < width && !(cells[here] & WALL_RIGHT) && this.mayEnter(here + 1, x + 1, y, cost))
      return here + 1
    if (below < cells.length && !(cells[here] & WALL_BELOW) && this.mayEnter(below, x, y + 1, cost))
      return below
    if (x > 0 && !(cells[here - 1] & WALL_RIGHT) && this.mayEnter(here - 1, x - 1, y, cost))
      return here - 1
    if (y > 0 && !(cells[above] & WALL_BELOW) && this.mayEnter(above, x, y - 1, cost)) return above
    return here
  }

  /** It lets the walk into a cell only at that cell's least cost, so that none needs a second try. */
  private mayEnter(cell: number, x: number, y: number, costBefore: number): boolean {
    const { bound } = this
    const terrain = this.cells[cell] & TERRAIN
    const cost = costBefore + terrain
    if (!terrain || cost + this.stepsToGoal(x, y) > bound) return false
    const found = this.costs.get(cell)
    if (found === ENTERED) return false
    if (this.isForward) return found === UNSEEN || cost <= found
    if (found !== UNSEEN && cost + found === bound) return true
    // A cell whose cost A* has not settled lies on a shortest route only if no detour comes before it.
    const fromStart = Math.abs(x - this.startX) + Math.abs(y - this.startY)
    return cost === fromStart && (found === UNSEEN || found + fromStart > bound)
  }

  private stepsToGoal(x: number, y: number): number {
    return Math.abs(x - this.goalX) + Math.abs(y - this.goalY)
  }
}
