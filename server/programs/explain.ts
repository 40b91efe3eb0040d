// Runs a failing program on more mazes, to name its bug and find the smallest maze that shows it.

import { equalFlat } from 'lib0/array'
import { describeConventions } from '../../common/check/conventions.ts'
import {
  type Assignment,
  layoutKey,
  type TestMaze,
  writeTestMaze,
} from '../../common/exam/assignment.ts'
import {
  type BugName,
  type Diagnosis,
  diagnose,
  hasSuspect,
  mayDropFields,
  mayFailLike,
} from '../../common/exam/bugs.ts'
import { drawnMaze, FULL_ROWS } from '../../common/exam/designs.ts'
import { bySize } from '../../common/exam/every-maze.ts'
import { builtInSet, designedMazes, mazesToConfirm } from '../../common/exam/set.ts'
import { shrink } from '../../common/exam/shrink.ts'
import type { WrongSolver } from '../../common/exam/wrong-solvers.ts'
import { isPlain } from '../../common/maze/moves.ts'
import {
  type Attempt,
  attemptOf,
  conventionsOf,
  type Marking,
  type Result,
  resultOf,
} from './results.ts'
import type { Runner } from './runner.ts'

export interface Explanation {
  readonly bugs: readonly BugName[]
  readonly smallest: Result | null
  /** Sentences about the program as a whole. */
  readonly advice: readonly string[]
}

export interface ExplainOptions {
  readonly assignment: Assignment
  readonly isOwnSet: boolean
  readonly marking: Marking
  readonly shrinkSeconds: number
  onProgress(text: string): void
}

/** So many mazes of a size are tried before a program is taken not to read that size. */
const SIZE_PROBES = 6
/** Only a slow program needs this long: naming a bug takes a few dozen runs. */
const EVIDENCE_SECONDS = 60

/** Some of `results` have failed. */
export async function explain(
  runner: Runner,
  results: readonly Result[],
  options: ExplainOptions,
): Promise<Explanation> {
  return await new Investigation(runner, results, options).run()
}

class Investigation {
  /** By layout, so that no maze is run twice. */
  private readonly attempts = new Map<string, Attempt>()
  private readonly advice: string[] = []
  private assignment: Assignment
  private deadline = 0

  constructor(
    private readonly runner: Runner,
    private readonly results: readonly Result[],
    private readonly options: ExplainOptions,
  ) {
    this.assignment = options.assignment
    for (const result of results)
      if (result.run) this.attempts.set(layoutKey(result.test.maze), result)
  }

  async run(): Promise<Explanation> {
    const { advice, options } = this
    const [first] = this.results
      .filter(({ passed, run }) => !passed && run)
      .sort((a, b) => rankOf(a) - rankOf(b) || bySize(a.test.maze, b.test.maze))
    // The wrong solvers and the shrinker know only whole square grids with 4 moves.
    if (!this.results.every(({ test }) => isPlain(test.maze))) {
      advice.push('No smaller maze was sought: some mazes have another grid, a shape or 8 moves.')
      return { bugs: [], smallest: first, advice }
    }
    if (!(await this.failsAlikeOnOurFile(first))) {
      advice.push(
        `${first.test.name} was not made smaller: the program answers differently when Mazeroom writes the same maze as ${this.assignment.format}.`,
      )
      return { bugs: [], smallest: first, advice }
    }
    this.allow(EVIDENCE_SECONDS)
    if (first.verdict !== 'timed-out') await this.noticeBuiltInSize()
    await this.gatherEvidence()
    // Evidence that was cut short could fit the wrong bug.
    const suspected: Diagnosis = this.isOutOfTime() ? { bugs: [] } : this.diagnose()
    this.allow(options.shrinkSeconds)
    const smallest = await this.shrink(first, suspected.solver)
    if (this.isOutOfTime())
      advice.push(`The search for a smaller maze was stopped after ${options.shrinkSeconds} s.`)
    // The runs since then may have told against it.
    const bugs = suspected.bugs.length > 0 ? this.diagnose().bugs : []
    return { bugs: this.withConventions(bugs), smallest, advice }
  }

  /** A user's file may have a separator or symbols of its own, which the program relies on. */
  private async failsAlikeOnOurFile(first: Result): Promise<boolean> {
    const { maze, name, bytes } = first.test
    const ours = writeTestMaze(this.assignment.format, maze, name)
    if (!ours) return false
    if (equalFlat(ours.bytes, bytes)) return true
    const { runner } = this
    const again = this.judge(attemptOf(runner.program, ours, await runner.run(ours)))
    return wayOf(again) === wayOf(first) && `${again.check?.cells}` === `${first.check?.cells}`
  }

  private async noticeBuiltInSize(): Promise<void> {
    const { assignment, results, options } = this
    if (assignment.size !== undefined) return
    const sides = new Set(
      (options.isOwnSet ? results : results.filter(reachesGoal)).map(({ test }) => test.maze.width),
    )
    if (sides.size !== 1) return
    const [size] = sides
    const sized = { ...assignment, size }
    // Both are chosen first, since the answers at a wrong size fit no bug.
    const [ofAnySize, ofSize] = [assignment, sized].map((one) => [
      ...this.fullRows(one),
      ...designedMazes(one),
    ])
    const others = ofAnySize.filter(({ maze }) => maze.width !== size)
    if (others.length === 0 || (await this.solvesAny(others))) return
    if (!(await this.solvesAny(ofSize))) return
    if (options.isOwnSet) this.assignment = sized
    this.advice.push(
      `It found a route only in mazes of ${size}×${size}. If that size is built in, add --size ${size}.`,
    )
    for (const { maze } of options.isOwnSet ? others : []) this.attempts.delete(layoutKey(maze))
  }

  /** For a program that may be dropping fields, the mazes that it can read all the same. */
  private fullRows({ format, size, allows }: Assignment): TestMaze[] {
    if (!allows.has('teleporter') || !mayDropFields(this.answers(), format)) return []
    const mazes = FULL_ROWS.flatMap((drawing) => drawnMaze(drawing, size) ?? [])
    return mazes.flatMap((maze) => writeTestMaze(format, maze, 'full-rows') ?? [])
  }

  private async solvesAny(tests: readonly TestMaze[]): Promise<boolean> {
    for (const test of tests.filter(({ route }) => route).slice(0, SIZE_PROBES))
      if (!this.isOutOfTime() && reachesGoal(await this.attempt(test))) return true
    return false
  }

  /** A few mazes fit many bugs, so a suspect is tried on the built-in set and more. */
  private async gatherEvidence(): Promise<void> {
    const { assignment } = this
    const { format } = assignment
    // These come first, since they clear a program that fails everywhere in three runs.
    await this.attemptAll(this.fullRows(assignment))
    if (hasSuspect(this.answers(), format)) await this.attemptAll(builtInSet(assignment))
    const { solver } = this.diagnose()
    if (solver) await this.attemptAll(mazesToConfirm(assignment, solver))
  }

  private async attemptAll(tests: readonly TestMaze[]): Promise<void> {
    for (const test of tests) {
      if (this.isOutOfTime()) return
      const { ownReading } = await this.attempt(test)
      // Timeouts are slow, so they are not collected once no bug can fit.
      if (ownReading.verdict === 'timed-out' && !hasSuspect(this.answers(), this.assignment.format))
        return
    }
  }

  /** All that it has answered, read as it meant them even where the rules are strict. */
  private answers(): Result[] {
    const attempts = [...this.attempts.values()]
    const marking = { ...this.options.marking, conventions: conventionsOf(attempts) }
    return attempts.map((attempt) => resultOf(attempt, marking))
  }

  private diagnose(): Diagnosis {
    return diagnose(this.answers(), this.assignment.format)
  }

  /** Under strict rules, another convention is itself the fault. */
  private withConventions(bugs: readonly BugName[]): readonly BugName[] {
    if (!this.options.marking.isStrict) return bugs
    const own = conventionsOf([...this.attempts.values()])
    const isRightOtherwise = this.answers().every(({ verdict }) => verdict === 'shortest')
    if (own.length === 0 || !(isRightOtherwise || bugs.length > 0)) return bugs
    this.advice.push(`Each path ${describeConventions(own)}, which --strict does not allow.`)
    if (!own.includes('swapped')) return bugs
    // To swap the axes also swaps right with down, and left with up.
    return ['swapped', ...bugs.filter((bug) => bug !== 'neighbour-order' && bug !== 'swapped')]
  }

  private async shrink(first: Result, solver?: WrongSolver): Promise<Result> {
    const { runner, options } = this
    const way = wayOf(first)
    // A convention that the rules refuse fails where the solver does not.
    const model = first.verdict === first.ownReading.verdict ? solver : undefined
    const test = await shrink(first.test, this.assignment, {
      recursOn: async (candidate) => wayOf(this.judge(await this.attempt(candidate))) === way,
      mayRecurOn: (maze) => mayFailLike(first, maze, model),
      isPredictable: model !== undefined || !first.test.route,
      isOutOfTime: () => this.isOutOfTime(),
    })
    if (test === first.test) return first
    if (first.verdict !== 'timed-out') return this.judge(await this.attempt(test))
    options.onProgress('Confirming with the full time limit')
    const confirmed = this.judge(attemptOf(runner.program, test, await runner.runFully(test)))
    return wayOf(confirmed) === way ? confirmed : first
  }

  private async attempt(test: TestMaze): Promise<Attempt> {
    const { attempts, runner, options } = this
    const key = layoutKey(test.maze)
    const known = attempts.get(key)
    if (known) return { ...known, test }
    options.onProgress(`Looking into the failure: run ${runner.spent.runs + 1}`)
    const attempt = attemptOf(runner.program, test, await runner.runBriefly(test))
    attempts.set(key, attempt)
    return attempt
  }

  private judge(attempt: Attempt): Result {
    return resultOf(attempt, this.options.marking)
  }

  private allow(seconds: number): void {
    this.deadline = performance.now() + seconds * 1000
  }

  private isOutOfTime(): boolean {
    return performance.now() > this.deadline
  }
}

function reachesGoal({ test, ownReading }: Attempt): boolean {
  return (
    test.route !== null && (ownReading.verdict === 'shortest' || ownReading.verdict === 'longer')
  )
}

/** A wrong path shows more than a crash does, and a broken tie or convention matters least. */
function rankOf({ verdict, check, ownReading }: Result): number {
  if (ownReading.verdict === 'shortest') return 3
  return check ? 0 : verdict === 'timed-out' ? 2 : 1
}

/** Equal for two results that fail in the same way. */
function wayOf({ test, passed, verdict, cause, check, message, ownReading }: Result): string {
  const offence = check?.verdict.kind === 'illegal' && check.verdict.offence
  const error = verdict === 'crashed' && message.replace(/\(.*\)|\[.*\]|-?\d+/g, '')
  const saysNoPath = check?.cells.length === 0
  // A path that is right in some other convention would pass when its maze is run alone.
  const isRightAlone = ownReading.verdict === 'shortest'
  return [passed, verdict, cause, offence, error, saysNoPath, isRightAlone, !test.route].join()
}
