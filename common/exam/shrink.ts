// Finds the smallest maze on which a program still fails: fewest cells, then fewest walls.

import { type Maze, MIN_SIDE } from '../maze/maze.ts'
import { keepsRules } from '../maze/rules.ts'
import {
  type Assignment,
  keepsPromises,
  layoutKey,
  type TestMaze,
  writeTestMaze,
} from './assignment.ts'
import { windingMaze } from './designs.ts'
import { bySize, everyMaze, wallsOf, withoutWalls } from './every-maze.ts'
import { upTo } from './lines.ts'
import { designedMazes } from './set.ts'
import { crops, narrowings, nudges, squeezes } from './simpler.ts'

export interface Failure {
  /** Runs the program, and tells whether it fails on this maze as it did on the first. */
  recursOn(test: TestMaze): Promise<boolean>
  /** False where that is known without a run. */
  mayRecurOn(maze: Maze): boolean
  /** Whether `mayRecurOn` is seldom wrong, so that mazes can be sifted by the thousand. */
  readonly isPredictable: boolean
  /** Asked before each maze. */
  isOutOfTime(): boolean
}

const MOST_RUNS = 400
/** For going through every smaller maze in turn. */
const MOST_RUNS_IN_TURN = 60
const MOST_CELLS_IN_TURN = 600_000
const LARGEST_SIDE_IN_TURN = 3
const LONG_ROUTE_STEPS = 10
const LARGEST_WINDING_SIDE = 50
const MAZES_BETWEEN_PAUSES = 1000

export async function shrink(
  first: TestMaze,
  assignment: Assignment,
  failure: Failure,
): Promise<TestMaze> {
  return await new Shrinker(first, assignment, failure).run()
}

class Shrinker {
  private readonly tried = new Set<string>()
  private runsLeft = MOST_RUNS
  private seen = 0
  /** The last maze that failed. It may be no smaller than `smallest`, only rearranged. */
  private current: Maze

  constructor(
    private smallest: TestMaze,
    private readonly assignment: Assignment,
    private readonly failure: Failure,
  ) {
    this.current = smallest.maze
    this.tried.add(layoutKey(this.current))
  }

  async run(): Promise<TestMaze> {
    // Small changes end in a local minimum, so a small maze that fails is worth many of them.
    const designs = designedMazes(this.assignment).map(({ maze }) => maze)
    designs.push(...this.windingMazes())
    await this.takeFirst(designs.filter((maze) => bySize(maze, this.current) < 0).sort(bySize))
    await this.simplify()
    this.runsLeft = MOST_RUNS_IN_TURN
    await this.takeFirst(this.everySmallerMaze())
    return this.smallest
  }

  /** Where the failure may need a long route, nothing holds one in fewer cells. */
  private windingMazes(): Maze[] {
    const { maze, route } = this.smallest
    if (!route || route.steps < LONG_ROUTE_STEPS) return []
    const sides = upTo(Math.min(maze.width, LARGEST_WINDING_SIDE) + 1).slice(MIN_SIDE)
    return sides.map((side) => windingMaze(this.assignment, side))
  }

  private async simplify(): Promise<void> {
    const repeat = async (changes: (maze: Maze) => Iterable<Maze>): Promise<void> => {
      while (await this.takeFirst(changes(this.current)));
    }
    const isResizable = this.assignment.size === undefined
    for (let before: Maze | undefined; before !== this.current; ) {
      before = this.current
      if (isResizable) await repeat(crops)
      await this.clearWalls()
      if (isResizable) await repeat(narrowings)
      if (before !== this.current) continue
      await repeat(squeezes)
      await repeat(nudges)
    }
  }

  /** All at once, then by halves, and at last one by one. */
  private async clearWalls(): Promise<void> {
    let walls = wallsOf(this.current)
    for (let count = walls.length; count > 0; count = count === 1 ? 0 : Math.ceil(count / 2)) {
      for (let at = 0; at < walls.length && !this.isSpent(); ) {
        const cleared = withoutWalls(this.current, walls.slice(at, at + count))
        if (await this.takeFirst([cleared])) walls = walls.toSpliced(at, count)
        else at += count
      }
    }
  }

  private *everySmallerMaze(): Generator<Maze> {
    const { assignment, failure } = this
    const { maze } = this.smallest
    const largestSide = failure.isPredictable ? Number.POSITIVE_INFINITY : LARGEST_SIDE_IN_TURN
    let cellsLeft = MOST_CELLS_IN_TURN
    for (let side = assignment.size ?? MIN_SIDE; side <= largestSide; side++) {
      if (side * side > maze.cells.length) return
      const mostWalls = side * side < maze.cells.length ? undefined : wallsOf(maze).length - 1
      for (const smaller of everyMaze(assignment, side, mostWalls)) {
        cellsLeft -= side * side
        if (cellsLeft < 0) return
        yield smaller
      }
    }
  }

  /** Goes on from the first of these mazes that fails, if one does. */
  private async takeFirst(mazes: Iterable<Maze>): Promise<boolean> {
    const { assignment, failure, tried } = this
    for (const maze of mazes) {
      if (this.isSpent()) break
      // Other students' programs are waiting for their output to be read.
      if (++this.seen % MAZES_BETWEEN_PAUSES === 0) await new Promise((go) => setTimeout(go))
      if (!keepsRules(maze) || !keepsPromises(assignment, maze)) continue
      if (!failure.mayRecurOn(maze) || tried.has(layoutKey(maze))) continue
      tried.add(layoutKey(maze))
      const test = writeTestMaze(assignment.format, maze, 'smallest')
      if (!test) continue
      this.runsLeft--
      if (!(await failure.recursOn(test))) continue
      this.current = maze
      if (bySize(maze, this.smallest.maze) < 0) this.smallest = test
      return true
    }
    return false
  }

  private isSpent(): boolean {
    return this.runsLeft <= 0 || this.failure.isOutOfTime()
  }
}
