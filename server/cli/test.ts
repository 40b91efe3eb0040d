import { readFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { Command } from 'commander'
import { quote } from 'shell-quote'
import { FORMAT_TYPES } from '../../common/formats/names.ts'
import { MazeError } from '../../common/maze/error.ts'
import { build, parseBuild } from '../programs/build.ts'
import { type Exam, examine, obstructed, type Report } from '../programs/examine.ts'
import { MAZE_PLACEHOLDER } from '../programs/run.ts'
import { type ExamFlags, examOf, withExamFlags } from './exam-flags.ts'
import { countPassed, feedbackOn, fullFeedbackOn } from './feedback.ts'
import { makeFolder, unusedPath, writeBytes, writeText } from './files.ts'
import { splitAtProgram } from './program-flags.ts'
import { showProgress } from './progress.ts'
import { gradescopeJson, reportJson } from './report-json.ts'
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
  const obstacle = await build(steps, undefined, exam)
  const report = obstacle
    ? obstructed(exam, obstacle)
    : await examine({ command }, exam, showProgress)
  showProgress('')

  const file = await saveSmallest(report, exam, flags.save)
  const isMissing = report.obstacle?.cause === 'missing'
  if (isMissing) console.error(printable(`error: ${report.obstacle.message}`))
  if (flags.json) process.stdout.write(`${JSON.stringify(reportJson(report, exam, file))}\n`)
  else if (!isMissing) {
    process.stdout.write(feedbackOn(report, exam, command, process.stdout.columns))
    if (file) process.stdout.write(howToRepeat(file, command, flags))
  }
  if (flags.gradescope !== undefined) {
    const feedback = fullFeedbackOn(report, exam, command)
    await makeFolder(dirname(flags.gradescope))
    await writeText(flags.gradescope, gradescopeJson(report, feedback))
  }
  const isRight = countPassed(report) === report.results.length
  process.exitCode = isMissing ? EXIT.badInput : isRight ? EXIT.yes : EXIT.no
}

/** A folder that cannot be written to must not cost the report. */
async function saveSmallest(
  { smallest }: Report,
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
  const direct = command.some((word) => word.includes(MAZE_PLACEHOLDER))
    ? quote(command.map((word) => word.replaceAll(MAZE_PLACEHOLDER, () => file)))
    : `${quote(command)} < ${quote([file])}`
  const kept = [
    flags.strict ? ['--strict'] : [],
    flags.size === undefined ? [] : ['--size', `${flags.size}`],
    flags.build === undefined ? [] : ['--build', flags.build],
  ]
  // Only POSIX shells take the backslashes that it would get, and all take double quotes.
  const tested = quote(['mazeroom', 'test', file, ...kept.flat(), '--', ...command]).replaceAll(
    quote([MAZE_PLACEHOLDER]),
    `"${MAZE_PLACEHOLDER}"`,
  )
  const lines = [
    `It is saved as ${file}. To run it again, or to test it again:`,
    `  ${direct}`,
    `  ${tested}`,
  ]
  return `\n${lines.map(printable).join('\n')}\n`
}
