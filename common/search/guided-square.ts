// The A* and the clockwise walk of `guidedRoute`, for a maze that `isSimpleSquare`. There costs are whole
// and the estimate is a sum, so they need no heap and no map, and a cell takes a sixth of the time.

import * as bits from '../maze/cell.ts'
import { pointOf } from '../maze/geometry.ts'
import { isSolid, type Maze } from '../maze/maze.ts'
import * as distances from '../solve/distances.ts'
import { type Route, routeThrough } from '../solve/route.ts'
import { CostTable } from './cost-table.ts'

// V8 compiles a module's own constants into a loop, but looks up imported ones each time.
const [TERRAIN, WALL_BELOW, WALL_RIGHT] = [bits.TERRAIN, bits.WALL_BELOW, bits.WALL_RIGHT]
const UNREACHED = distances.UNREACHED
/** The walk writes it in place of a cost. */
const ENTERED = UNREACHED - 1
/** A move raises a cost plus its estimate by at most 10, so a ring of 16 stacks keeps them in order. */
const RING = 0b1111

/** How many cells may be explored. */
export interface SearchBudget {
  /** By A*, however little nearer they bring it. */
  readonly assured: number
  /** By A*, if its progress suggests that they will be enough. */
  readonly most: number
  readonly walk: number
}

/** The maze must be one that `isSimpleSquare`. A* begins at `end`. */
export function guidedSquareRoute(
  maze: Maze,
  end: 'start' | 'goal',
  budget: SearchBudget,
): Route | null | 'too-far' {
  if (isSolid(maze, maze.start) || isSolid(maze, maze.goals[0])) return null
  const search = new SquareSearch(maze, end === 'start')
  const outcome = search.findLeastCost(budget)
  return outcome === 'found' ? search.walk(budget.walk) : outcome
}

class SquareSearch {
  private readonly cells: Uint8Array
  private readonly startX: number
  private readonly startY: number
  private readonly goalX: number
  private readonly goalY: number
  /** The least cost found so far between each cell and the end where A* begins. */
  private readonly costs: CostTable
  private readonly stacks = Array.from({ length: RING + 1 }, (): number[] => [])
  private queued = 0
  /** No route costs less. A cell is _settled_, at its least cost, if that and its estimate add up to no more. */
  private bound: number

  constructor(
    private readonly maze: Maze,
    private readonly isForward: boolean,
  ) {
    const [start, goal] = [pointOf(maze, maze.start), pointOf(maze, maze.goals[0])]
    this.cells = maze.cells
    this.startX = start[0]
    this.startY = start[1]
    this.goalX = goal[0]
    this.goalY = goal[1]
    this.costs = new CostTable(maze)
    this.bound = this.stepsToGoal(...start)
  }

  /** A*, which leaves the least cost in `bound`. */
  findLeastCost({ assured, most }: SearchBudget): 'found' | null | 'too-far' {
    const { cells, costs, stacks, isForward } = this
    const { width, start, goals } = this.maze
    const [root, target] = isForward ? [start, goals[0]] : [goals[0], start]
    const [targetX, targetY] = pointOf(this.maze, target)
    const whole = this.bound
    let nearest = whole
    this.enqueue(root, ...pointOf(this.maze, root), 0, whole)
    for (let explored = 0; this.queued > 0; this.queued--) {
      while (stacks[this.bound & RING].length === 0) this.bound++
      const here = stacks[this.bound & RING].pop() as number
      if (here === target) return 'found'
      const y = (here / width) | 0
      const x = here - y * width
      const dx = targetX - x
      const dy = targetY - y
      const steps = Math.abs(dx) + Math.abs(dy)
      const found = costs.get(x, y)
      if (found + steps < this.bound) continue
      nearest = Math.min(nearest, steps)
      // The ground that A* fills grows as the square of its progress.
      const progress = 1 - nearest / whole
      if (++explored > assured && explored > most * progress * progress) return 'too-far'
      // A move costs as much as the cell that it enters, and going backwards that is this one.
      const cost = isForward ? found : found + (cells[here] & TERRAIN)
      // The moves along the longer axis are stacked last, and so tried first. They meet the fewest dead ends.
      const isWide = Math.abs(dx) > Math.abs(dy)
      for (let turn = 0; turn < 2; turn++) {
        if (isWide === (turn === 1)) {
          if (x + 1 < width && !(cells[here] & WALL_RIGHT))
            this.offer(here + 1, x + 1, y, cost, dx > 0 ? steps - 1 : steps + 1)
          if (x > 0 && !(cells[here - 1] & WALL_RIGHT))
            this.offer(here - 1, x - 1, y, cost, dx < 0 ? steps - 1 : steps + 1)
        } else {
          if (here + width < cells.length && !(cells[here] & WALL_BELOW))
            this.offer(here + width, x, y + 1, cost, dy > 0 ? steps - 1 : steps + 1)
          if (y > 0 && !(cells[here - width] & WALL_BELOW))
            this.offer(here - width, x, y - 1, cost, dy < 0 ? steps - 1 : steps + 1)
        }
      }
    }
    return null
  }

  private offer(cell: number, x: number, y: number, costBefore: number, estimate: number): void {
    const terrain = this.cells[cell] & TERRAIN
    if (!terrain) return
    const cost = this.isForward ? costBefore + terrain : costBefore
    const found = this.costs.get(x, y)
    if (found === UNREACHED || cost < found) this.enqueue(cell, x, y, cost, estimate)
  }

  private enqueue(cell: number, x: number, y: number, cost: number, estimate: number): void {
    this.costs.set(x, y, cost)
    this.stacks[(cost + estimate) & RING].push(cell)
    this.queued++
  }

  /** The first route, clockwise, that costs `bound`. */
  walk(budget: number): Route | 'too-far' {
    const { cells } = this
    const { start, goals } = this.maze
    const path = [start]
    let cost = 0
    this.costs.set(this.startX, this.startY, ENTERED)
    for (let here = start, entered = 0; here !== goals[0]; here = path[path.length - 1]) {
      const next = this.stepOn(here, cost)
      if (next === here) {
        if (here === start) throw new Error(`The walk found no route that costs ${this.bound}.`)
        cost -= cells[here] & TERRAIN
        path.pop()
      } else {
        if (++entered > budget) return 'too-far'
        cost += cells[next] & TERRAIN
        path.push(next)
      }
    }
    return routeThrough(Int32Array.from(path), cost, -1)
  }

  /** Returns the neighbour that it has entered, or `here` at a dead end. */
  private stepOn(here: number, cost: number): number {
    const { cells } = this
    const { width } = this.maze
    const y = (here / width) | 0
    const x = here - y * width
    const below = here + width
    const above = here - width
    if (x + 1 < width && !(cells[here] & WALL_RIGHT) && this.enter(here + 1, x + 1, y, cost))
      return here + 1
    if (below < cells.length && !(cells[here] & WALL_BELOW) && this.enter(below, x, y + 1, cost))
      return below
    if (x > 0 && !(cells[here - 1] & WALL_RIGHT) && this.enter(here - 1, x - 1, y, cost))
      return here - 1
    if (y > 0 && !(cells[above] & WALL_BELOW) && this.enter(above, x, y - 1, cost)) return above
    return here
  }

  /** Enters a cell if it may lie on a shortest route. That is only at its least cost, so none needs a second try. */
  private enter(cell: number, x: number, y: number, costBefore: number): boolean {
    const terrain = this.cells[cell] & TERRAIN
    const cost = costBefore + terrain
    if (!terrain || cost + this.stepsToGoal(x, y) > this.bound) return false
    const found = this.costs.get(x, y)
    if (found === ENTERED) return false
    // Forwards, the test above lets a cell that is not settled pass only at its least cost.
    const isHopeful = this.isForward
      ? found === UNREACHED || cost <= found
      : this.mayLeadToGoal(x, y, cost, found)
    if (isHopeful) this.costs.set(x, y, ENTERED)
    return isHopeful
  }

  /** A cell that A* from the goal has not settled lies on a shortest route only if no detour comes before it. */
  private mayLeadToGoal(x: number, y: number, cost: number, rest: number): boolean {
    const fromStart = Math.abs(x - this.startX) + Math.abs(y - this.startY)
    const isSettled = rest !== UNREACHED && rest + fromStart <= this.bound
    return isSettled ? cost + rest === this.bound : cost === fromStart
  }

  private stepsToGoal(x: number, y: number): number {
    return Math.abs(x - this.goalX) + Math.abs(y - this.goalY)
  }
}
