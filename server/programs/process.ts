// A user's program as a process. It runs without a shell and with the user's own rights.

import { type ChildProcess, spawn, spawnSync } from 'node:child_process'
import { Readable, type Writable } from 'node:stream'
import { onExit } from 'signal-exit'

export interface Program {
  /** The file to run, and then its arguments. */
  readonly command: readonly string[]
  /** Where it runs. By default, where Mazeroom does. */
  readonly folder?: string
}

export type Ending =
  | { readonly kind: 'exit'; readonly status: number }
  | { readonly kind: 'signal'; readonly signal: string }
  /** It never started. `code` is the system's, such as `ENOENT`. */
  | { readonly kind: 'missing'; readonly code: string }

/** A file descriptor or nothing. A `pipe` is really a socket, which Linux cannot open as /dev/stdin. */
export type Input = number | 'ignore' | 'pipe'

const IS_WINDOWS = process.platform === 'win32'
/** How long after the program's end a process that has escaped may hold its output open. */
const DRAIN_MS = 1000

/** When it ends, or Mazeroom does, so does every process that it has started. */
export class ProgramProcess {
  /** Null unless a `pipe` was asked for, and the program has started. */
  readonly input: Writable | null
  readonly output: Readable
  readonly errors: Readable
  /** Resolves once all output has been read. It never rejects. */
  readonly ended: Promise<Ending>
  private readonly pid: number | undefined
  private hasExited = false

  constructor(program: Program, input: Input) {
    const child = start(program, input)
    if (child instanceof Error) {
      this.input = null
      this.output = Readable.from([])
      this.errors = Readable.from([])
      this.ended = Promise.resolve(missing(child))
      return
    }
    this.pid = child.pid
    this.input = child.stdin
    this.output = child.stdout as Readable
    this.errors = child.stderr as Readable
    const stopGuarding = onExit(() => this.stop())
    this.ended = new Promise<Ending>((resolve) => {
      child.on('error', (error) => resolve(missing(error)))
      child.on('exit', () => this.onExit())
      child.on('close', (status, signal) =>
        resolve(signal ? { kind: 'signal', signal } : { kind: 'exit', status: status ?? 0 }),
      )
    }).finally(stopGuarding)
  }

  /** Kills the program and what it has started. */
  stop(): void {
    const { pid } = this
    // After its end the id may be another process's.
    if (pid === undefined || this.hasExited) return
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f'], { windowsHide: true })
    else killGroup(pid)
  }

  private onExit(): void {
    if (!IS_WINDOWS) this.stop()
    this.hasExited = true
    const stopReading = (): void => {
      this.output.destroy()
      this.errors.destroy()
    }
    // If Mazeroom was busy meanwhile, what is waiting is read first.
    const timer = setTimeout(() => setImmediate(stopReading), DRAIN_MS)
    void this.ended.then(() => clearTimeout(timer))
  }
}

/** Node throws some failures to start, and sends the others as an event. */
function start({ command: [file, ...args], folder }: Program, input: Input): ChildProcess | Error {
  try {
    // Detached, it leads a process group, which can be killed whole. Ctrl+C then misses it.
    return spawn(file, args, {
      cwd: folder,
      detached: !IS_WINDOWS,
      windowsHide: true,
      stdio: [input, 'pipe', 'pipe'],
    })
  } catch (error) {
    return error as Error
  }
}

function missing({ code = 'ENOENT' }: NodeJS.ErrnoException): Ending {
  return { kind: 'missing', code }
}

function killGroup(leader: number): void {
  try {
    process.kill(-leader, 'SIGKILL')
  } catch {
    // The group has ended by itself.
  }
}
