// Runs one program on maze after maze, and keeps an endless loop from costing its limit on each.

import type { TestMaze } from '../../common/exam/assignment.ts'
import type { FormatName } from '../../common/formats/names.ts'
import type { Program } from './process.ts'
import { type Run, runOnMaze } from './run.ts'

export interface Scheduler {
  /** With `mayRepeat`, a run that times out beside others is started again alone. */
  run(start: () => Promise<Run>, mayRepeat: boolean): Promise<Run>
}

export interface RunnerOptions {
  readonly format: FormatName
  readonly timeoutSeconds: number
  /** Needed only where several programs run at once. */
  readonly scheduler?: Scheduler
}

/** Up to this size, a program's time is nearly all spent on starting. */
const SMALL_CELLS = 32 * 32
const SHORTEST_LIMIT_SECONDS = 1
const TIMES_SLOWEST = 10
const SHARE_IF_NEVER_ENDED = 0.2
const MOST_STOPS_IF_NEVER_ENDED = 8

export class Runner {
  /** How often the program was started, and for how long it ran in all. */
  readonly spent = { runs: 0, seconds: 0 }
  private timeouts = 0
  private floods = 0
  private slowest: number | undefined

  constructor(
    readonly program: Program,
    private readonly options: RunnerOptions,
  ) {}

  /** Whether it has had to be stopped so often, and never ended, that more runs would only waste time. */
  get neverEnds(): boolean {
    return this.slowest === undefined && this.timeouts + this.floods >= MOST_STOPS_IF_NEVER_ENDED
  }

  /** Once it has timed out at the full limit, it gets a short one on small mazes. */
  async run(test: TestMaze): Promise<Run> {
    const isShort = this.timeouts > 0 && test.maze.cells.length <= SMALL_CELLS
    const run = await this.runFor(test, isShort ? this.shortLimit() : this.options.timeoutSeconds)
    if (run.ending.kind === 'timeout') this.timeouts++
    return run
  }

  /** With the short limit whatever went before, for a run that earns no mark. */
  async runBriefly(test: TestMaze): Promise<Run> {
    const isSmall = test.maze.cells.length <= SMALL_CELLS
    return await this.runFor(test, isSmall ? this.shortLimit() : this.options.timeoutSeconds, false)
  }

  /** With the full limit whatever went before. */
  async runFully(test: TestMaze): Promise<Run> {
    return await this.runFor(test, this.options.timeoutSeconds)
  }

  private shortLimit(): number {
    const { timeoutSeconds } = this.options
    const seconds =
      this.slowest === undefined
        ? timeoutSeconds * SHARE_IF_NEVER_ENDED
        : this.slowest * TIMES_SLOWEST
    return Math.min(timeoutSeconds, Math.max(SHORTEST_LIMIT_SECONDS, Math.ceil(seconds)))
  }

  private async runFor(
    { bytes }: TestMaze,
    timeoutSeconds: number,
    earnsMark = true,
  ): Promise<Run> {
    const { format, scheduler } = this.options
    const start = (): Promise<Run> => runOnMaze(this.program, { bytes, format }, { timeoutSeconds })
    const isFullLimit = timeoutSeconds === this.options.timeoutSeconds
    const run = await (scheduler?.run(start, earnsMark && isFullLimit) ?? start())
    this.spent.runs++
    this.spent.seconds += run.seconds
    if (run.ending.kind === 'flood') this.floods++
    else if (run.ending.kind !== 'timeout') this.slowest = Math.max(this.slowest ?? 0, run.seconds)
    return run
  }
}
