import { batch, computed, type Signal, signal } from '@preact/signals'
import { transfer } from 'comlink'
import { type Entry, gestureKey, reshapes } from '../../../common/document/edit.ts'
import { sameFrame } from '../../../common/maze/frame.ts'
import { wholeArea } from '../../../common/maze/geometry.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { hasFourMoves } from '../../../common/maze/moves.ts'
import { SLOWER_OFF_SQUARES } from '../../../common/solve/costs.ts'
import { type Route, sameRoute } from '../../../common/solve/route.ts'
import {
  repair,
  type Solved,
  type Spare,
  solveAfresh,
  spareOf,
} from '../../../common/solve/solver.ts'
import { straightRoute } from '../../../common/solve/straight.ts'
import { Newest } from '../../workers/newest.ts'
import type { MazeReader } from '../dispatch.ts'
import type { Lifetime } from '../lifetime.ts'
import { MazeWorker } from './maze-worker.ts'
import type { QuietTime } from './quiet-time.ts'
import type { SolverApi } from './solver.worker.ts'
import workerUrl from './solver.worker.ts?worker&url'

/** Up to here even a fresh solve takes about a millisecond, like a trip to a worker and back. */
const MOST_CELLS_ON_PAGE = 256 * 256
/** Looking for a straight route takes about 3 ms for so many. */
const MOST_DEAD_ENDS = 250_000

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

/**
 * Solves the maze on every change, and remembers what the change did to the route. A repair is
 * done on the spot, so the route shows in the edit's own frame. A large fresh solve goes to a worker,
 * and a straight route is shown without waiting for it.
 */
export class RouteTracker {
  /** The latest that is known. On a large maze it may lag behind; see `isCurrent`. */
  readonly solution: Signal<Solution | null> = signal(null)
  readonly isCurrent = computed(() => this.solution.value?.maze === this.shared.maze.value)
  readonly change = signal<RouteChange | null>(null)
  private readonly worker: MazeWorker<SolverApi>
  /** What the next edit repairs, and the maze that it fits. Null while the worker is needed. */
  private working: { readonly maze: Maze; readonly solved: Solved } | null = null
  /** The memory of a failed repair. Fresh pages would add a third to the worker's time. */
  private spare: Spare | null = null
  private readonly newest: Newest
  /** The edits that `solution` does not reflect yet. */
  private unsolved: Entry[] = []
  private readonly reshapingGestures = new Set<string>()
  private causeOfChange = ''

  constructor(
    private readonly shared: MazeReader,
    quietTime: QuietTime,
    lifetime: Lifetime,
    onFailure: (error: unknown) => void,
  ) {
    this.newest = new Newest(onFailure)
    this.worker = new MazeWorker(shared, quietTime, lifetime.signal, workerUrl, true)
    lifetime.add(
      shared.effects.listen(({ entries }) => {
        this.unsolved = this.unsolved.concat(entries)
        this.solve()
      }),
    )
    this.solve()
  }

  private solve(): void {
    const maze = this.shared.maze.peek()
    const last = this.working
    const areas = (last && this.shared.revisions.areasBetween(last.maze, maze)) ?? [wholeArea(maze)]
    this.working = null
    if (last && repair(last.solved, maze, areas)) {
      this.accept(maze, last.solved)
    } else if (
      maze.cells.length * (hasFourMoves(maze) ? 1 : SLOWER_OFF_SQUARES) <=
      MOST_CELLS_ON_PAGE
    ) {
      this.accept(maze, solveAfresh(maze, last && spareOf(last.solved)))
    } else {
      if (last) this.spare = spareOf(last.solved)
      const straight = !this.isCurrent.peek() && straightRoute(maze, MOST_DEAD_ENDS)
      if (straight) this.show({ maze, route: straight }, this.unsolved.length)
      // Even then the next edit needs the distances.
      void this.newest.run(() => this.solveInWorker())
    }
  }

  private async solveInWorker(): Promise<void> {
    await this.worker.yieldBeforeLargeCopy()
    // The answer before may have been repaired to fit, or a small maze may have been solved at once.
    if (this.working) return
    const maze = this.shared.maze.peek()
    const [shown, causes] = [this.solution.peek(), this.unsolved.length]
    const spare =
      this.spare &&
      transfer(
        this.spare,
        Object.values(this.spare).map(({ buffer }) => buffer),
      )
    this.spare = null
    const solved = await this.worker.call((solver, patch) => solver.solve(patch, spare))
    if (this.working) return
    this.working = { maze, solved }
    this.spare = null
    batch(() => {
      const isNews = this.solution.peek() === shown && shown?.maze !== maze
      if (isNews) this.show({ maze, route: solved.indexed.route }, causes)
      if (maze !== this.shared.maze.peek()) this.solve()
    })
  }

  private accept(maze: Maze, solved: Solved): void {
    this.working = { maze, solved }
    this.spare = null
    this.show({ maze, route: solved.indexed.route }, this.unsolved.length)
  }

  /** The solution reflects the first `count` of the unsolved edits. */
  private show(solution: Solution, count: number): void {
    const { maze, route } = solution
    const causes = this.unsolved.splice(0, count)
    const previous = this.solution.peek()
    // The route of another maze explains nothing.
    const isAnotherMaze = this.reshapesMaze(causes) || !previous || !sameFrame(previous.maze, maze)
    batch(() => {
      this.solution.value = solution
      if (isAnotherMaze) this.change.value = null
      else if (!sameRoute(previous.route, route)) this.noteChange(previous.route, route, causes)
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

  /**
   * Whether the edits belong to a gesture that replaces or resizes the maze, or undo or redo one.
   * The maze halfway through such a gesture is no "before".
   */
  private reshapesMaze(causes: readonly Entry[]): boolean {
    for (const entry of causes)
      if (reshapes(entry.action)) this.reshapingGestures.add(gestureKey(entry))
    return causes.some((entry) => this.reshapingGestures.has(gestureKey(entry)))
  }
}
