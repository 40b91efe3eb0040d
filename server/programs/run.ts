// Runs a program once, to its end or to a limit.

import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onExit } from 'signal-exit'
import { MAX_PATH_BYTES } from '../../common/check/text/lines.ts'
import { FORMAT_TYPES, type FormatName } from '../../common/formats/names.ts'
import { type Ending, type Program, ProgramProcess } from './process.ts'

export const MAZE_PLACEHOLDER = '{maze}'
export const MAX_OUTPUT_BYTES = MAX_PATH_BYTES

const TICK_MS = 50
/** Of each end of a stream, for quoting. */
const KEPT_BYTES = 10_000

export interface RunOptions {
  readonly timeoutSeconds: number
  /** Stops the program. The run then ends by a signal. */
  readonly signal?: AbortSignal
}

type Limit = { readonly kind: 'timeout'; readonly seconds: number } | { readonly kind: 'flood' }

export interface Run {
  readonly ending: Ending | Limit
  readonly output: Uint8Array
  /** What it wrote to standard error. */
  readonly errors: string
  readonly seconds: number
}

export interface MazeFile {
  readonly bytes: Uint8Array
  readonly format: FormatName
}

export function namesMaze(command: readonly string[]): boolean {
  return command.some((word) => word.includes(MAZE_PLACEHOLDER))
}

export function withMazePath(command: readonly string[], path: string): string[] {
  return command.map((word) => word.replaceAll(MAZE_PLACEHOLDER, () => path))
}

/** With only the two ends of each stream, so that it can be kept. */
export function abridged(run: Run): Run {
  const ends = (bytes: Uint8Array): Buffer =>
    Buffer.concat(
      bytes.length > 2 * KEPT_BYTES
        ? [bytes.subarray(0, KEPT_BYTES), Buffer.from('\n…\n'), bytes.subarray(-KEPT_BYTES)]
        : [bytes],
    )
  return { ...run, output: ends(run.output), errors: `${ends(Buffer.from(run.errors))}` }
}

/** The maze is a file wherever the command has `{maze}`, and otherwise standard input. */
export async function runOnMaze(
  program: Program,
  { bytes, format }: MazeFile,
  options: RunOptions,
): Promise<Run> {
  const folder = mkdtempSync(join(tmpdir(), 'mazeroom-'))
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  const stopGuarding = onExit(remove)
  try {
    const path = join(folder, `maze.${FORMAT_TYPES[format].extension}`)
    writeFileSync(path, bytes)
    const command = withMazePath(program.command, path)
    const inputFile = namesMaze(program.command) ? undefined : path
    return await runProgram({ ...program, command }, options, inputFile)
  } finally {
    stopGuarding()
    remove()
  }
}

/** Without `inputFile`, its standard input is empty. */
export async function runProgram(
  program: Program,
  { timeoutSeconds, signal }: RunOptions,
  inputFile?: string,
): Promise<Run> {
  const began = performance.now()
  const input = inputFile ? openSync(inputFile, 'r') : 'ignore'
  const running = new ProgramProcess(program, input)
  if (input !== 'ignore') closeSync(input)
  let limit: Limit | undefined
  const stop = (): void => running.stop()
  const stopAt = (reached: Limit): void => {
    limit ??= reached
    stop()
  }
  let size = 0
  const [output, errors] = [running.output, running.errors].map((stream) => {
    const chunks: Buffer[] = []
    stream.on('data', (chunk: Buffer) => {
      size += chunk.length
      if (size > MAX_OUTPUT_BYTES) stopAt({ kind: 'flood' })
      else chunks.push(chunk)
    })
    return chunks
  })
  // While Mazeroom is busy, it neither reads a program's output nor hears of its end. That time is
  // not the program's, and an interval leaves it out: it does not make up for the ticks that it misses.
  let ticks = Math.ceil((timeoutSeconds * 1000) / TICK_MS)
  const timer = setInterval(() => {
    if (--ticks === 0) stopAt({ kind: 'timeout', seconds: timeoutSeconds })
  }, TICK_MS)
  signal?.addEventListener('abort', stop)
  if (signal?.aborted) stop()
  const ending = await running.ended
  clearInterval(timer)
  signal?.removeEventListener('abort', stop)
  return {
    ending: limit ?? ending,
    output: Buffer.concat(output),
    errors: Buffer.concat(errors).toString(),
    seconds: (performance.now() - began) / 1000,
  }
}
