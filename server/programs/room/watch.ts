// Runs a solver on a room's maze, and again whenever the maze or the solver's own files change.

import { statSync, unwatchFile, watchFile } from 'node:fs'
import { computed, type ReadonlySignal, signal } from '@preact/signals-core'
import type { Convention } from '../../../common/check/conventions.ts'
import { writeForProgram, writeTestMaze } from '../../../common/exam/assignment.ts'
import type { FormatName } from '../../../common/formats/names.ts'
import { MazeError } from '../../../common/maze/error.ts'
import { fingerprintOf } from '../../../common/maze/fingerprint.ts'
import { sameSize } from '../../../common/maze/geometry.ts'
import { type Maze, sameLayout } from '../../../common/maze/maze.ts'
import { attempt } from '../../../common/outcome.ts'
import type { Report } from '../../../common/protocol/program.ts'
import { until } from '../../../common/session/until.ts'
import { type Judgement, judge, readRun } from '../judge.ts'
import { conventionsShownBy, oblongProbe, windingProbe } from '../probe.ts'
import type { Program } from '../process.ts'
import { attemptOf } from '../results.ts'
import { type MazeFile, type Run, runOnMaze } from '../run.ts'
import type { ShownProgram } from './shown-program.ts'
import { withPath } from './solver-report.ts'

/**
 * An outdated run is stopped once it has taken this long, and twice as long as the last one did.
 * Stopping it at once would show nothing for as long as anybody draws.
 */
const LEAST_PATIENCE_MS = 1000
const FILE_POLL_MS = 300
const DATA_FILE = /\.(txt|log|out|csv|json|png|svg)$/i

export interface WatchOptions {
  readonly format: FormatName
  readonly timeoutSeconds: number
  /** `errors` is what the run wrote to standard error. */
  onReport(report: Report, errors: string): void
}

export class Watch {
  private readonly fingerprint = computed(() => fingerprintOf(this.shown.maze.value))
  private readonly saves = signal(0)
  /** Differs whenever another run is due. */
  private readonly task: ReadonlySignal<string> = computed(
    () => `${this.fingerprint.value} ${this.saves.value}`,
  )
  private patienceMs = LEAST_PATIENCE_MS
  private hasStarted = false
  /** How the program wrote its paths after so many saves. */
  private probed: { saves: number; conventions: readonly Convention[] | null } | undefined

  constructor(
    private readonly shown: ShownProgram,
    private readonly program: Program,
    private readonly options: WatchOptions,
  ) {}

  /** It ends only with a `MazeError`: when the room shuts it out, or there is no such command. */
  async run(): Promise<never> {
    const { shown, task, saves } = this
    const files = ownFilesOf(this.program)
    const noteSave = (): void => {
      saves.value++
      // Its last verdict is on the same maze, and would pass for that of the new code.
      const message = 'Its file was saved, and it is running again.'
      shown.show(() => ({ maze: this.fingerprint.peek(), verdict: 'running', message, notes: [] }))
    }
    for (const file of files) watchFile(file, { interval: FILE_POLL_MS }, noteSave)
    try {
      for (let done = ''; ; ) {
        await until(() => task.value !== done, shown.signal)
        shown.signal.throwIfAborted()
        const taken = task.peek()
        if (await this.runOnce(taken)) done = taken
      }
    } finally {
      for (const file of files) unwatchFile(file, noteSave)
    }
  }

  /** False if the run was given up for a newer one. */
  private async runOnce(taken: string): Promise<boolean> {
    const { program, options } = this
    const about = { maze: this.fingerprint.peek(), notes: [] }
    const written = attempt(() => fileOf(this.shown.maze.peek(), options.format))
    if ('fault' in written) {
      this.report({ ...about, verdict: 'not-run', message: written.fault })
      return true
    }
    const { file, held, caution, isDrawable } = written.value
    const saves = this.saves.peek()
    const { signal, release } = this.stopWhenOutdated(taken)
    const run = await runOnMaze(program, file, { ...options, signal }).finally(release)
    if (signal.aborted) return false
    if (run.ending.kind !== 'timeout')
      this.patienceMs = Math.max(LEAST_PATIENCE_MS, 2000 * run.seconds)

    const { verdict, message, notes, check, cause } = await this.judge(held, run, saves)
    if (saves !== this.saves.peek()) return false
    // Later it may be missing for a moment, while it is compiled again.
    if (cause === 'missing' && !this.hasStarted) throw new MazeError(message)
    this.hasStarted = true
    const report = { ...about, verdict, message, notes, caution }
    this.report(check && isDrawable ? withPath(report, held, check) : report, run.errors)
    return true
  }

  /** Holds the program to one convention, which it finds out when the first path is printed. */
  private async judge(maze: Maze, run: Run, saves: number): Promise<Judgement> {
    const read = readRun(this.program, maze, run)
    if (this.probed?.saves !== saves) {
      const ownReading = judge(maze, read)
      if (!ownReading.check?.cells.length) return ownReading
      this.probed = { saves, conventions: await this.probe(maze) }
    }
    return judge(maze, read, { conventions: this.probed.conventions ?? undefined })
  }

  private async probe(like: Maze): Promise<readonly Convention[] | null> {
    const { program, shown, options } = this
    const limits = { timeoutSeconds: this.patienceMs / 1000, signal: shown.signal }
    for (const probe of [oblongProbe, windingProbe]) {
      const test = writeTestMaze(options.format, probe(options.format, like), 'probe')
      if (!test) continue
      const run = await runOnMaze(program, { ...test, format: options.format }, limits)
      const conventions = conventionsShownBy(attemptOf(program, test, run))
      if (conventions) return conventions
    }
    return null
  }

  private stopWhenOutdated(taken: string): { signal: AbortSignal; release(): void } {
    const [outdated, ended] = [new AbortController(), new AbortController()]
    const stop = (): void => outdated.abort()
    this.shown.signal.addEventListener('abort', stop, { signal: ended.signal })
    const timer = setTimeout(async () => {
      await until(() => this.task.value !== taken, ended.signal)
      if (!ended.signal.aborted) stop()
    }, this.patienceMs)
    const release = (): void => {
      clearTimeout(timer)
      ended.abort()
    }
    return { signal: outdated.signal, release }
  }

  private report(report: Report, errors = ''): void {
    this.shown.show(() => report)
    this.options.onReport(report, errors)
  }
}

interface Written {
  readonly file: MazeFile
  /** The maze that the file holds. */
  readonly held: Maze
  readonly caution: string | undefined
  readonly isDrawable: boolean
}

function fileOf(maze: Maze, format: FormatName): Written {
  const { bytes, losses, held } = writeForProgram(maze, format)
  return {
    file: { bytes, format },
    held,
    caution: sameLayout(maze, held)
      ? undefined
      : `As ${format}, it was given another maze. ${losses.join(' ')}`,
    isDrawable: sameSize(maze, held),
  }
}

/** Its script, or the program itself. A file that it writes would make it run again for ever. */
function ownFilesOf({ command: [runner, ...words] }: Program): string[] {
  const script = words.find((word) => !DATA_FILE.test(word) && isFile(word))
  return [runner, script ?? ''].filter(isFile)
}

function isFile(word: string): boolean {
  try {
    return statSync(word).isFile()
  } catch {
    return false
  }
}
