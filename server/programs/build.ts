// The commands that compile a program before it is tested.

import { type ParseEntry, parse } from 'shell-quote'
import { MazeError } from '../../common/maze/error.ts'
import { type Exam, type ExamResult, examine, type Obstacle, obstructed } from './examine.ts'
import { failureOf, quoteError } from './failure.ts'
import type { Program } from './process.ts'
import { type Run, runProgram } from './run.ts'

/** Its words. A pattern stands for the files that match it, which differ from folder to folder. */
export type BuildStep = readonly (string | { readonly pattern: string })[]

/** A compiler takes longer than the program that it makes. */
const SHORTEST_LIMIT_SECONDS = 120

/** Splits commands as a shell would. `&&` joins them, and any other operator is refused. */
export function parseBuild(text: string): BuildStep[] {
  const steps: BuildStep[number][][] = [[]]
  for (const entry of entriesOf(text)) {
    if (typeof entry === 'string' || 'pattern' in entry) steps[steps.length - 1].push(entry)
    else if ('op' in entry && entry.op === '&&') steps.push([])
    else if ('op' in entry) {
      throw new MazeError(
        `The build runs without a shell, so it cannot have ${entry.op} in it. Put that in a script.`,
      )
    }
  }
  if (steps.some(([command]) => !command)) throw new MazeError('A build command is empty.')
  return steps
}

function entriesOf(text: string): ParseEntry[] {
  try {
    // On Windows a backslash parts folders, and it is the caret that escapes.
    return parse(text, process.env, { escape: process.platform === 'win32' ? '^' : '\\' })
  } catch (error) {
    throw new MazeError(`The build command cannot be read: ${(error as Error).message}.`)
  }
}

export async function buildAndExamine(
  steps: readonly BuildStep[],
  program: Program,
  exam: Exam,
  onProgress?: (text: string) => void,
): Promise<ExamResult> {
  const obstacle = await build(steps, program.folder, exam)
  return obstacle ? obstructed(exam, obstacle) : await examine(program, exam, onProgress)
}

/** Null if every step succeeds. */
async function build(
  steps: readonly BuildStep[],
  folder: string | undefined,
  { timeoutSeconds, scheduler }: Exam,
): Promise<Obstacle | null> {
  for (const step of steps) {
    const words = await Promise.all(step.map((word) => expand(word, folder)))
    const program = { command: words.flat(), folder }
    const start = (): Promise<Run> =>
      runProgram(program, { timeoutSeconds: Math.max(timeoutSeconds, SHORTEST_LIMIT_SECONDS) })
    const run = await (scheduler?.run(start, false) ?? start())
    const failure = failureOf(program, run)
    if (failure?.cause === 'missing')
      return { cause: 'missing', message: failure.message, command: program.command[0] }
    if (!failure) continue
    const log = `${new TextDecoder().decode(run.output)}${run.errors}`
    const why = run.ending.kind === 'exit' ? quoteError(log) : `. ${failure.message}`
    return { cause: 'build', message: `The build failed${why}`, log }
  }
  return null
}

async function expand(word: BuildStep[number], cwd?: string): Promise<string[]> {
  if (typeof word === 'string') return [word]
  const { glob } = await import('tinyglobby')
  const files = await glob(word.pattern, { cwd, expandDirectories: false })
  // A file's name must not be taken for a flag.
  const paths = files.sort().map((file) => file.replace(/^(?=[-@])/, './'))
  return paths.length > 0 ? paths : [word.pattern]
}
