import { readFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { Command } from 'commander'
import { quote } from 'shell-quote'
import { FORMAT_TYPES } from '../../common/formats/names.ts'
import { MazeError } from '../../common/maze/error.ts'
import { buildAndExamine, parseBuild } from '../programs/build.ts'
import type { Exam, ExamResult } from '../programs/examine.ts'
import { MAZE_PLACEHOLDER, namesMaze, withMazePath } from '../programs/run.ts'
import { type ExamFlags, withExamFlags } from './exam-flags.ts'
import { examJson, gradescopeJson } from './exam-json.ts'
import { examOf } from './exam-mazes.ts'
import { countPassed, feedbackOn, fullFeedbackOn } from './feedback.ts'
import { makeFolder, unusedPath, writeBytes, writeText } from './files.ts'
import { DEFAULT_TIMEOUT_SECONDS, splitAtProgram } from './program-flags.ts'
import { showProgress } from './progress.ts'
import { EXIT, printable, warn } from './terminal.ts'

interface TestFlags extends ExamFlags {
  readonly save?: string
}

const SHRINK_SECONDS = 30
const SAVED_STEM = 'smallest-failure'

export function testCommand(): Command {
  const command = new Command('test')
    .description('run your solver on many mazes, and find the smallest that it gets wrong')
    .usage('[options] [maze...] -- <command...>')
    .argument('[maze...]', 'maze files, folders of them or links; by default, the built-in set')
  return withExamFlags(command)
    .option(
      '--save <file>',
      `where the smallest failing maze goes (default: a new ${SAVED_STEM}.*)`,
    )
    .addHelpText(
      'after',
      `\nIn the command, ${MAZE_PLACEHOLDER} is the maze file's path. Without it the maze is standard input.`,
    )
    .action(test)
}

async function test(_: string[], flags: TestFlags, self: Command): Promise<void> {
  const { operands, command } = splitAtProgram(self, 'test -- python bfs.py {maze}')
  const steps = flags.build === undefined ? [] : parseBuild(flags.build)
  const exam = await examOf(operands, flags, SHRINK_SECONDS)
  const outcome = await buildAndExamine(steps, { command }, exam, showProgress)
  showProgress('')

  const file = await saveSmallest(outcome, exam, flags.save)
  const isMissing = outcome.obstacle?.cause === 'missing'
  if (isMissing) console.error(printable(`error: ${outcome.obstacle.message}`))
  if (flags.json) process.stdout.write(`${JSON.stringify(examJson(outcome, exam, file))}\n`)
  else if (!isMissing) {
    process.stdout.write(feedbackOn(outcome, exam, command, process.stdout.columns))
    if (file) process.stdout.write(howToRepeat(file, command, flags))
  }
  if (flags.gradescope !== undefined) {
    const feedback = fullFeedbackOn(outcome, exam, command)
    await makeFolder(dirname(flags.gradescope))
    await writeText(flags.gradescope, gradescopeJson(outcome, feedback))
  }
  const isRight = countPassed(outcome) === outcome.results.length
  process.exitCode = isMissing ? EXIT.badInput : isRight ? EXIT.yes : EXIT.no
}

/** A folder that cannot be written to must not cost the report. */
async function saveSmallest(
  { smallest }: ExamResult,
  { assignment }: Exam,
  chosen?: string,
): Promise<string | undefined> {
  if (!smallest) return undefined
  const { bytes } = smallest.test
  const holdsIt = async (path: string): Promise<boolean> =>
    (await readFile(path).catch(() => null))?.equals(bytes) ?? false
  const { extension } = FORMAT_TYPES[assignment.format]
  const path = chosen ?? (await unusedPath(SAVED_STEM, extension, holdsIt))
  try {
    if (!(await holdsIt(path))) await writeBytes(path, bytes)
    return path
  } catch (error) {
    if (!(error instanceof MazeError)) throw error
    warn([error.message])
    return undefined
  }
}

function howToRepeat(file: string, command: readonly string[], flags: TestFlags): string {
  const direct = namesMaze(command)
    ? typed(withMazePath(command, file))
    : `${typed(command)} < ${typed([file])}`
  const kept = [
    flags.strict ? ['--strict'] : [],
    flags.size === undefined ? [] : ['--size', `${flags.size}`],
    flags.timeout === DEFAULT_TIMEOUT_SECONDS ? [] : ['--timeout', `${flags.timeout}`],
    flags.build === undefined ? [] : ['--build', flags.build],
  ]
  const tested = typed(['mazeroom', 'test', file, ...kept.flat(), '--', ...command])
  const lines = [
    `It is saved as ${file}. To run it again, or to test it again:`,
    `  ${direct}`,
    `  ${tested}`,
  ]
  return `\n${lines.map(printable).join('\n')}\n`
}

/** Every shell takes double quotes, but outside Windows some characters stay special within them. */
function typed(words: readonly string[]): string {
  const quoted = (word: string): string => {
    if (/^[\p{L}\p{N}_./:=+-]+$/u.test(word)) return word
    return process.platform !== 'win32' && /["$`\\!]/.test(word) ? quote([word]) : `"${word}"`
  }
  return words.map(quoted).join(' ')
}
