import { batch, computed, type Signal, signal } from '@preact/signals'
import type { Entry } from '../../common/document/edit.ts'
import { sameSize } from '../../common/maze/geometry.ts'
import type { Maze } from '../../common/maze/maze.ts'
import { findRoute, type Route } from '../../common/solve/route.ts'
import type { SharedMaze } from '../sync/shared-maze.ts'
import { Mirror } from '../workers/mirror.ts'
import { Newest } from '../workers/newest.ts'
import type { SolverApi } from '../workers/solver.worker.ts'

/** Up to here a solve takes about a millisecond, less than a trip to a worker and back. */
const MOST_CELLS_ON_PAGE = 200 * 200

export interface Solution {
  /** The maze that was solved. Only its size and identity are still to be trusted. */
  readonly maze: Maze
  readonly route: Route | null
}

/** How the latest gesture that changed the route changed it. */
export interface RouteChange {
  readonly before: Route | null
  readonly after: Route | null
  readonly authors: readonly string[]
  /** By `performance.now()`. */
  readonly at: number
}

/** Solves the maze on every change, and remembers what the change did to the route. */
export class RouteTracker {
  /** The latest that is known. On a large maze it lags behind; see `isCurrent`. */
  readonly solution: Signal<Solution | null> = signal(null)
  readonly isCurrent = computed(() => this.solution.value?.maze === this.shared.maze.value)
  readonly change = signal<RouteChange | null>(null)
  private readonly solver: Mirror<SolverApi>
  private readonly newest: Newest
  /** The edits that `solution` does not reflect yet. */
  private unsolved: Entry[] = []
  private causeOfChange = ''

  constructor(
    private readonly shared: SharedMaze,
    onFailure: (error: unknown) => void,
  ) {
    this.newest = new Newest(onFailure)
    this.solver = new Mirror(
      shared,
      () => new Worker(new URL('../workers/solver.worker.ts', import.meta.url), { type: 'module' }),
    )
    shared.effects.listen(({ entries }) => {
      this.unsolved = this.unsolved.concat(entries)
      this.solve()
    })
    this.solve()
  }

  private solve(): void {
    const maze = this.shared.maze.peek()
    if (maze.cells.length <= MOST_CELLS_ON_PAGE) {
      this.accept({ maze, route: findRoute(maze) }, this.unsolved.splice(0))
      return
    }
    void this.newest.run(async () => {
      const latest = this.shared.maze.peek()
      const causes = this.unsolved.splice(0)
      const route = await this.solver.call((solver, patch) => solver.solve(patch))
      // A small maze may have replaced it meanwhile, and been solved at once.
      if (!this.isCurrent.peek()) this.accept({ maze: latest, route }, causes)
    })
  }

  private accept(solution: Solution, causes: readonly Entry[]): void {
    const previous = this.solution.peek()
    batch(() => {
      this.solution.value = solution
      // The route of another maze explains nothing.
      if (!previous || !sameSize(previous.maze, solution.maze) || causes.some(replacesMaze))
        this.change.value = null
      else if (!sameRoute(previous.route, solution.route))
        this.noteChange(previous.route, solution.route, causes)
    })
  }

  private noteChange(previous: Route | null, after: Route | null, causes: readonly Entry[]): void {
    const gestures = new Set(causes.map((entry) => `${entry.tab} ${entry.gesture}`))
    const cause = [...gestures].sort().join()
    const ongoing = cause === this.causeOfChange ? this.change.peek() : null
    // A drag is measured from where it began, not from its previous cell.
    const before = ongoing ? ongoing.before : previous
    const authors = [...new Set(causes.map(({ author }) => author))]
    this.causeOfChange = cause
    this.change.value = sameRoute(before, after)
      ? null
      : { before, after, authors, at: performance.now() }
  }
}

function replacesMaze({ action }: Entry): boolean {
  return action.type === 'replace'
}

function sameRoute(a: Route | null, b: Route | null): boolean {
  if (!a || !b) return a === b
  return (
    a.cost === b.cost &&
    a.cells.length === b.cells.length &&
    a.cells.every((cell, at) => cell === b.cells[at])
  )
}
