// Runs a program once, to its end or to a limit.

import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs'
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
  const folder = mkdtempSync(join(tmpdir(), 'mazeroom-'))
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  const stopGuarding = onExit(remove)
  try {
    const path = join(folder, `maze.${extension}`)
    writeFileSync(path, bytes)
    const command = program.command.map((word) => word.replaceAll(MAZE_PLACEHOLDER, () => path))
    const isNamed = program.command.some((word) => word.includes(MAZE_PLACEHOLDER))
    return await runProgram({ ...program, command }, options, isNamed ? undefined : path)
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
  const timer = setTimeout(
    () => stopAt({ kind: 'timeout', seconds: timeoutSeconds }),
    timeoutSeconds * 1000,
  )
  signal?.addEventListener('abort', stop)
  if (signal?.aborted) stop()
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
