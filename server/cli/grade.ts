import { rm } from 'node:fs/promises'
import { basename, dirname, join, parse, resolve } from 'node:path'
import { Command } from 'commander'
import PQueue from 'p-queue'
import { onExit } from 'signal-exit'
import { FORMAT_TYPES } from '../../common/formats/names.ts'
import { MazeError } from '../../common/maze/error.ts'
import { counted } from '../../common/words.ts'
import { type BuildStep, buildAndExamine, parseBuild } from '../programs/build.ts'
import { type Exam, type ExamResult, obstructed } from '../programs/examine.ts'
import { RunScheduler } from '../programs/scheduler.ts'
import { type ExamFlags, withExamFlags } from './exam-flags.ts'
import { examJson, gradescopeJson } from './exam-json.ts'
import { examOf } from './exam-mazes.ts'
import { fullFeedbackOn } from './feedback.ts'
import {
  type FolderEntry,
  listFolder,
  makeFolder,
  STDIO,
  unusedPath,
  writeBytes,
  writeText,
} from './files.ts'
import { Marks } from './marks.ts'
import { splitAtProgram } from './program-flags.ts'
import { EXIT, printable, warn } from './terminal.ts'

interface GradeFlags extends ExamFlags {
  readonly csv?: string
  readonly feedback?: string
}

const SHRINK_SECONDS = 15
const EXAMPLE = 'grade submissions --build "javac *.java" -- java Maze {maze}'
/** As the folders of feedback are named by default. */
const FEEDBACK_NAME = /^marks(-\d+)?-feedback$/

export function gradeCommand(): Command {
  const command = new Command('grade')
    .description("test each student's solver, and write marks and feedback")
    .usage('[options] <submissions> [maze...] -- <command...>')
    .argument('<submissions>', 'a folder with a folder for each student, where the command runs')
    .argument('[maze...]', 'maze files, folders of them or links; by default, the built-in set')
  return withExamFlags(command)
    .option('--csv <file>', 'where the marks go (default: a new marks.csv)')
    .option('--feedback <dir>', 'where the feedback goes (default: beside the marks)')
    .action(grade)
}

async function grade(_: string, __: string[], flags: GradeFlags, self: Command): Promise<void> {
  const { operands, command } = splitAtProgram(self, EXAMPLE)
  const [submissions, ...mazes] = operands
  if (submissions === undefined)
    throw new MazeError(`Give the folder of submissions, as in: mazeroom ${EXAMPLE}`)
  if (flags.json && flags.csv === STDIO)
    throw new MazeError('Standard output can take the JSON or the marks, but not both.')
  const steps = flags.build === undefined ? [] : parseBuild(flags.build)
  const exam = {
    ...(await examOf(mazes, flags, SHRINK_SECONDS)),
    mazesAtOnce: 1,
    scheduler: new RunScheduler(),
  }
  const csv = flags.csv ?? (await unusedPath('marks', 'csv'))
  const feedback =
    flags.feedback ?? join(dirname(csv), `${csv === STDIO ? 'marks' : parse(csv).name}-feedback`)
  const students = await studentsIn(submissions, [feedback, ...mazes])
  for (const folder of [dirname(csv), feedback]) await makeFolder(folder)

  const marks = new Marks(csv, students, exam)
  const json = new Map<FolderEntry, object>()
  const stopGuarding = onExit(() => console.error(`\nStopped. ${marks.whereabouts()}`))
  const queue = new PQueue({ concurrency: flags.jobs })
  let told = 0
  let missing: ExamResult | undefined
  const mark = async (student: FolderEntry): Promise<void> => {
    if (missing) return
    const outcome = await examineIn(student.path, command, steps, exam)
    if (isMissingForAll(outcome)) missing = outcome
    if (missing === outcome) return
    const gradescope =
      flags.gradescope !== undefined && students.length > 1
        ? join(feedback, `${student.name}.${basename(flags.gradescope)}`)
        : flags.gradescope
    const summary = await marks.add(student, outcome)
    const file = await writeFeedback(
      outcome,
      exam,
      command,
      join(feedback, student.name),
      gradescope,
    )
    if (flags.json) json.set(student, { name: student.name, ...examJson(outcome, exam, file) })
    console.error(printable(`[${++told}/${students.length}] ${student.name}: ${summary}`))
  }
  // A fault of the system, such as a full disk, leaves one student unmarked and not the rest.
  const tasks = students.map(
    (student) => () =>
      mark(student).catch(({ message }: Error) =>
        console.error(printable(`error: ${student.name} was not marked: ${message}`)),
      ),
  )
  await queue.addAll(tasks).finally(stopGuarding)

  if (flags.json) {
    const marked = students.flatMap((student) => json.get(student) ?? [])
    const error = missing?.obstacle?.message
    process.stdout.write(`${JSON.stringify({ students: marked, csv, feedback, error })}\n`)
  }
  if (missing?.obstacle) throw new MazeError(printable(missing.obstacle.message))
  if (marks.count === 0) throw new MazeError('Nobody was marked.')
  await marks.finish()
  const ending = `${marks.summary()}\n${printable(`${marks.whereabouts()} Feedback is in ${feedback}.`)}`
  if (flags.json || csv === STDIO) console.error(ending)
  else console.log(ending)
  const isComplete = marks.count === students.length
  process.exitCode = !isComplete ? EXIT.badInput : marks.areFull ? EXIT.yes : EXIT.no
}

/** A command that is looked for on the PATH is nobody's fault. Windows looks in the student's folder too. */
function isMissingForAll({ obstacle }: ExamResult): boolean {
  const command = obstacle?.command
  return command !== undefined && basename(command) === command && process.platform !== 'win32'
}

/** `others` are folders that may lie among the submissions without being one. */
async function studentsIn(folder: string, others: readonly string[]): Promise<FolderEntry[]> {
  const entries = (await listFolder(folder)).filter(
    ({ name, path }) =>
      name !== '__MACOSX' &&
      !FEEDBACK_NAME.test(name) &&
      !others.some((other) => resolve(other) === resolve(path)),
  )
  const students = entries.filter(({ isFolder }) => isFolder)
  if (students.length === 0)
    throw new MazeError(`${folder} has no folders in it. Give each student's files a folder.`)
  const loose = entries.filter(({ isFolder }) => !isFolder).map(({ name }) => name)
  if (loose.length > 0)
    warn([
      printable(
        `Skipped ${counted(loose.length, 'file')} outside any student's folder: ${loose.join(', ')}`,
      ),
    ])
  return students
}

async function examineIn(
  folder: string,
  command: readonly string[],
  steps: readonly BuildStep[],
  exam: Exam,
): Promise<ExamResult> {
  let entries: FolderEntry[]
  try {
    entries = await listFolder(folder)
    if (entries.length === 0) throw new MazeError('The folder is empty.')
  } catch (error) {
    if (!(error instanceof MazeError)) throw error
    return obstructed(exam, { cause: 'empty', message: error.message })
  }
  const outcome = await buildAndExamine(steps, { command, folder }, exam)
  if (outcome.results.some(({ check }) => check)) return outcome
  // Often the program is there, but under another name or in a folder of its own.
  const names = entries.map(({ name, isFolder }) => (isFolder ? `${name}/` : name))
  return { ...outcome, advice: [...outcome.advice, `What was handed in: ${names.join(', ')}`] }
}

/** Gives the path of the smallest maze. One student's file must not stop the others' marks. */
async function writeFeedback(
  outcome: ExamResult,
  exam: Exam,
  command: readonly string[],
  stem: string,
  gradescope?: string,
): Promise<string | undefined> {
  const text = fullFeedbackOn(outcome, exam, command)
  const file = `${stem}.smallest.${FORMAT_TYPES[exam.assignment.format].extension}`
  try {
    await writeText(`${stem}.txt`, text)
    if (gradescope !== undefined) {
      await makeFolder(dirname(gradescope))
      await writeText(gradescope, gradescopeJson(outcome, text))
    }
    // An earlier marking may have left one.
    if (!outcome.smallest) await rm(file, { force: true })
    else await writeBytes(file, outcome.smallest.test.bytes)
    return file
  } catch (error) {
    warn([printable((error as Error).message)])
    return undefined
  }
}
