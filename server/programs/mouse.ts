// Lets a user's program steer a simulated mouse over its standard input and output.

import { on } from 'node:events'
import { createInterface } from 'node:readline'
import type { Writable } from 'node:stream'
import type { Maze } from '../../common/maze/maze.ts'
import { Mouse } from '../../common/mouse/mouse.ts'
import { execute } from '../../common/mouse/protocol.ts'
import { counted } from '../../common/words.ts'
import { startWithOpenInput } from './dialogue-input.ts'
import { failureOf } from './failure.ts'
import type { Program, ProgramProcess } from './process.ts'
import { MAX_OUTPUT_BYTES } from './run.ts'

/** A paced mouse that spins would otherwise take hours to use up its own time. */
const MAX_MOTIONS_IN_PLACE = 1000
const KEPT_LOG_LINES = 100
const MAX_QUOTED_LENGTH = 60

export interface MouseOptions {
  /** How long the program may take to its first command, and between moves that get it somewhere. */
  readonly timeoutSeconds: number
  /** By default, `defaultMaxMoves`. */
  readonly maxMoves?: number
  /** Presses the reset button once: after so many moves, or on first reaching a goal. */
  readonly resetAfter?: number | 'goal'
  readonly signal?: AbortSignal
  /** Awaited after each move, turn or reset, before the answer. Its time is not the program's. */
  onMotion?(mouse: Mouse): void | Promise<void>
  /** Hears each line of the program's standard error. */
  onLog?(line: string): void
}

export interface MouseEnding {
  readonly kind:
    | 'exited'
    | 'crashed'
    | 'missing'
    | 'max-moves'
    | 'silent'
    | 'stuck'
    | 'flood'
    | 'aborted'
  readonly message: string
}

export interface MouseRun {
  readonly mouse: Mouse
  readonly ending: MouseEnding
  readonly warnings: readonly string[]
}

/** Many mice never exit. This is enough to explore the maze several times over. */
function defaultMaxMoves({ cells }: Maze): number {
  return Math.max(10_000, 20 * cells.length)
}

/** Resolves once the program, and all that it started, has ended. */
export async function runMouse(
  program: Program,
  maze: Maze,
  options: MouseOptions,
): Promise<MouseRun> {
  return await new Dialogue(program, new Mouse(maze), options).run()
}

class Dialogue {
  private readonly running: ProgramProcess
  private readonly input: Writable
  private readonly log: string[] = []
  /** Why Mazeroom stopped the program, if it did. */
  private stopped: MouseEnding | undefined
  private timer: NodeJS.Timeout | undefined
  private deadline = 0
  private lastLine: { readonly at: number; readonly invalid: string | null } | undefined
  private readonly invalid = { count: 0, first: '' }
  private hasPressedReset = false
  private distance = 0
  private motionsInPlace = 0
  private bytesInPlace = 0
  /** The size of the lines that have come and are not yet carried out. */
  private backlog = 0

  constructor(
    private readonly program: Program,
    private readonly mouse: Mouse,
    private readonly options: MouseOptions,
  ) {
    const { running, input } = startWithOpenInput(program)
    this.running = running
    this.input = input
  }

  async run(): Promise<MouseRun> {
    const { running, mouse, options } = this
    const abort = (): void => this.stop('aborted', 'Stopped.')
    options.signal?.addEventListener('abort', abort)
    if (options.signal?.aborted) abort()
    this.allow(options.timeoutSeconds * 1000)
    try {
      for await (const [line] of this.listen()) {
        if (this.stopped) break
        this.backlog -= line.length + 1
        await this.obey(line)
      }
      // The timer still runs: a program may close its output and go on.
      await running.ended
    } finally {
      clearTimeout(this.timer)
      options.signal?.removeEventListener('abort', abort)
      running.stop()
      await running.ended
    }
    return { mouse, ending: this.stopped ?? (await this.ownEnding()), warnings: this.warnings() }
  }

  /** Never pauses the output, so that the last commands of a program that has ended are kept. */
  private listen(): AsyncIterable<string[]> {
    const { input } = this
    const { output, errors, ended } = this.running
    const [commands, log] = [output, errors].map((stream) => {
      stream.on('data', ({ length }: Buffer) => {
        this.bytesInPlace += length
        if (Math.max(this.bytesInPlace, this.backlog, input.writableLength) <= MAX_OUTPUT_BYTES)
          return
        this.stop('flood', `Stopped for a flood of output: more than ${MAX_OUTPUT_BYTES / 1e6} MB.`)
      })
      return createInterface({ input: stream, crlfDelay: Number.POSITIVE_INFINITY })
    })
    log.on('line', (line) => {
      if (this.log.push(line) > KEPT_LOG_LINES) this.log.shift()
      if (this.stopped?.kind !== 'flood') this.options.onLog?.(line)
    })
    commands.on('line', ({ length }) => {
      this.backlog += length + 1
    })
    void ended.then(() => commands.close())
    return on(commands, 'line', { close: ['close'] })
  }

  private async obey(line: string): Promise<void> {
    if (line.trim() === '') return
    // Starting may have taken long, as when Java compiles first.
    if (!this.lastLine) this.allow(this.options.timeoutSeconds * 1000)
    const { kind, answer } = execute(this.mouse, line)
    if (kind === 'invalid' && this.invalid.count++ === 0) this.invalid.first = line
    if (kind === 'motion') await this.afterMotion()
    this.lastLine = { at: performance.now(), invalid: kind === 'invalid' ? line : null }
    if (answer && !this.stopped) this.input.write(`${answer}\n`)
  }

  private async afterMotion(): Promise<void> {
    const { mouse, options } = this
    const { resetAfter = Number.POSITIVE_INFINITY, maxMoves = defaultMaxMoves(mouse.maze) } =
      options
    let timeLeft = this.deadline - performance.now()
    clearTimeout(this.timer)
    this.motionsInPlace++
    const distance = mouse.stats['total-distance']
    if (distance > this.distance) {
      this.distance = distance
      this.motionsInPlace = 0
      this.bytesInPlace = 0
      timeLeft = options.timeoutSeconds * 1000
    }
    const isResetDue = resetAfter === 'goal' ? mouse.reached : mouse.moves >= resetAfter
    if (isResetDue && !this.hasPressedReset) {
      this.hasPressedReset = true
      mouse.isResetPressed = true
    }

    await options.onMotion?.(mouse)

    this.allow(timeLeft)
    if (mouse.moves >= maxMoves)
      this.stop('max-moves', `Stopped at the limit of ${counted(maxMoves, 'move')}.`)
    if (this.motionsInPlace >= MAX_MOTIONS_IN_PLACE) {
      const times = counted(MAX_MOTIONS_IN_PLACE, 'time')
      this.stop('stuck', `Stopped: it turned, crashed or reset ${times} and got nowhere.`)
    }
  }

  private allow(milliseconds: number): void {
    clearTimeout(this.timer)
    this.deadline = performance.now() + milliseconds
    this.timer = setTimeout(() => this.timeOut(), Math.max(0, milliseconds))
  }

  private timeOut(): void {
    const { lastLine, options } = this
    const time = counted(options.timeoutSeconds, 'second')
    if (!lastLine) {
      const advice = 'A mouse must end each command with a line break, and flush its output.'
      this.stop('silent', `Timed out: it sent no command in ${time}. ${advice}`)
    } else if (performance.now() - lastLine.at < (options.timeoutSeconds * 1000) / 2) {
      this.stop('stuck', `Timed out: for ${time} it sent only commands that got it nowhere.`)
    } else {
      const advice = lastLine.invalid
        ? ` Its last line, ${quote(lastLine.invalid)}, is no valid command and gets no answer.`
        : ''
      this.stop('silent', `Timed out: it fell silent, and did not move for ${time}.${advice}`)
    }
  }

  private stop(kind: MouseEnding['kind'], message: string): void {
    this.stopped ??= { kind, message }
    this.running.stop()
  }

  private async ownEnding(): Promise<MouseEnding> {
    const ending = await this.running.ended
    const failure = failureOf(this.program, { ending, errors: this.log.join('\n') })
    if (!failure) return { kind: 'exited', message: 'The program ended by itself.' }
    return { kind: ending.kind === 'missing' ? 'missing' : 'crashed', message: failure.message }
  }

  private warnings(): string[] {
    const { count, first } = this.invalid
    const warnings: string[] = []
    if (count > 0) {
      warnings.push(
        `Ignored ${counted(count, 'line')} with no valid command, beginning with ${quote(first)}. ` +
          'A mouse logs to standard error.',
      )
    }
    if (this.mouse.isResetPressed)
      warnings.push('Reset was pressed, but the mouse never sent ackReset.')
    return warnings
  }
}

function quote(line: string): string {
  return JSON.stringify(line.slice(0, MAX_QUOTED_LENGTH))
}
