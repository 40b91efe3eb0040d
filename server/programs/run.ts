// Runs a program once, to its end or to a limit.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onExit } from 'signal-exit'
import { type Ending, type Program, ProgramProcess } from './process.ts'

export const MAZE_PLACEHOLDER = '{maze}'
/** As much as the path checker reads. */
export const MAX_OUTPUT_BYTES = 20_000_000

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
  readonly extension: string
}

/** The maze is a file wherever the command has `{maze}`, and otherwise standard input. */
export async function runOnMaze(
  program: Program,
  { bytes, extension }: MazeFile,
  options: RunOptions,
): Promise<Run> {
  if (!program.command.some((word) => word.includes(MAZE_PLACEHOLDER)))
    return runProgram(program, options, bytes)
  const folder = mkdtempSync(join(tmpdir(), 'mazeroom-'))
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  const stopGuarding = onExit(remove)
  try {
    const path = join(folder, `maze.${extension}`)
    writeFileSync(path, bytes)
    const command = program.command.map((word) => word.replaceAll(MAZE_PLACEHOLDER, () => path))
    return await runProgram({ ...program, command }, options)
  } finally {
    stopGuarding()
    remove()
  }
}

export async function runProgram(
  program: Program,
  { timeoutSeconds, signal }: RunOptions,
  input?: Uint8Array,
): Promise<Run> {
  const began = performance.now()
  const running = new ProgramProcess(program)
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
  const timer = setTimeout(
    () => stopAt({ kind: 'timeout', seconds: timeoutSeconds }),
    timeoutSeconds * 1000,
  )
  signal?.addEventListener('abort', stop)
  running.input.end(input)
  const ending = await running.ended
  clearTimeout(timer)
  signal?.removeEventListener('abort', stop)
  return {
    ending: limit ?? ending,
    output: Buffer.concat(output),
    errors: Buffer.concat(errors).toString(),
    seconds: (performance.now() - began) / 1000,
  }
}
