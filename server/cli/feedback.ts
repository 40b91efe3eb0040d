// A program's report as text, for its author. Whatever the program printed is made printable.

import { stripVTControlCharacters } from 'node:util'
import type { PathCheck } from '../../common/check/check.ts'
import { describeConventions } from '../../common/check/conventions.ts'
import type { TestMaze } from '../../common/exam/assignment.ts'
import { BUG_ADVICE } from '../../common/exam/bugs.ts'
import type { FormatName } from '../../common/formats/names.ts'
import { activeTeleporter } from '../../common/maze/moves.ts'
import { routeThrough } from '../../common/solve/route.ts'
import { counted } from '../../common/words.ts'
import type { Exam, ExamResult } from '../programs/examine.ts'
import type { Result } from '../programs/results.ts'
import { MAZE_PLACEHOLDER, namesMaze } from '../programs/run.ts'
import { type DrawnPath, draw, numbered } from './draw-maze.ts'
import { printable } from './terminal.ts'

const MOST_LISTED = 8
const FILE_COLUMNS = 120
const GUTTER = 4
const OUR_CELLS = 'Here a cell is named (column,row), counted from 0.'
const HOW_TO_PRINT = 'Print "Path:" before the answer, and anything else on standard error.'
const MOST_QUOTED_LINES = 12
const MOST_LOG_LINES = 40
const MAX_LINE_LENGTH = 200
const MAX_LISTED_BYTES = 10_000

export function countPassed({ results }: Pick<ExamResult, 'results'>): number {
  return results.filter(({ passed }) => passed).length
}

export function feedbackOn(
  outcome: ExamResult,
  exam: Exam,
  command: readonly string[],
  columns?: number,
): string {
  const { results, conventions, obstacle, bugs, smallest, advice } = outcome
  const score = `Passed ${countPassed(outcome)} of ${counted(results.length, 'maze')}.`
  if (obstacle) {
    const log = excerpt('The build printed:', obstacle.log ?? '', MOST_LOG_LINES)
    return paragraphs([[score, printable(obstacle.message)], log, advice.map(printable)])
  }
  const convention = `Each path ${describeConventions(conventions)}, and was read that way.`
  return paragraphs([
    [score, ...(conventions.length > 0 ? [convention] : [])],
    listFailures(results, MOST_LISTED),
    [
      ...bugs.map((bug) => `Likely bug: ${BUG_ADVICE[bug]}`),
      ...advice.map(printable),
      ...setupAdvice(outcome, exam.assignment.format, command),
    ],
    ...(smallest ? showFailure(smallest, exam.isStrict, columns || FILE_COLUMNS) : []),
  ])
}

/** For someone who gets only the text: with the smallest maze's file, and every failure. */
export function fullFeedbackOn(
  outcome: ExamResult,
  exam: Exam,
  command: readonly string[],
): string {
  const { results, smallest, obstacle } = outcome
  const failures = obstacle ? [] : listFailures(results)
  return paragraphs([
    [feedbackOn(outcome, exam, command).trimEnd()],
    smallest ? listFile(smallest.test, exam.assignment.format) : [],
    failures.length > MOST_LISTED ? ['Every failure:', ...failures] : [],
  ])
}

function paragraphs(all: readonly (readonly string[])[]): string {
  const filled = all.filter((lines) => lines.length > 0)
  return `${filled.map((lines) => lines.join('\n')).join('\n\n')}\n`
}

/** Up to `most`, each with another message. */
function listFailures(results: readonly Result[], most?: number): string[] {
  // Those that were not run say least.
  const failures = results
    .filter(({ passed }) => !passed)
    .sort((a, b) => Number(!a.run) - Number(!b.run))
  const isNew = ({ message }: Result, at: number): boolean =>
    failures.findIndex((other) => other.message === message) === at
  const isLong = most !== undefined && failures.length > most
  const listed = isLong ? failures.filter(isNew).slice(0, most) : failures
  const width = Math.max(...listed.map(({ test }) => test.name.length))
  const lines = listed.map(({ test, message }) => `  ${test.name.padEnd(width)}  ${message}`)
  if (isLong) lines.push(`  and ${failures.length - listed.length} more`)
  return lines.map(printable)
}

/** A program that never gets as far as a path is more often started wrongly than written wrongly. */
function setupAdvice(
  { results, bugs }: ExamResult,
  format: FormatName,
  command: readonly string[],
): string[] {
  if (bugs.length > 0) return []
  if (results.some(({ check }) => check))
    return results.some(({ verdict }) => verdict === 'unreadable') ? [HOW_TO_PRINT] : []
  const where = namesMaze(command)
    ? `in a file, whose path stood for ${MAZE_PLACEHOLDER}`
    : `on standard input, since the command has no ${MAZE_PLACEHOLDER}`
  return [`It gave no path for any maze. Each was given in the ${format} format, ${where}.`]
}

function showFailure(result: Result, isStrict: boolean, columns: number): string[][] {
  const { test, check, run, message, notes } = result
  const { maze, route } = test
  // The shortest path that stays longest with the program's is the easiest to compare.
  const cells = isStrict ? undefined : check?.corrected
  const jumpAt = cells?.indexOf(activeTeleporter(maze)?.from ?? -1) ?? -1
  const best = route && numbered(cells ? routeThrough(cells, route.cost, jumpAt) : route)
  const panels = [
    ...(check?.cells.length ? [['Your path', ...draw(maze, drawnAnswer(check), columns)]] : []),
    [
      !route ? 'It has no route' : isStrict ? 'The expected path' : 'A shortest path',
      ...draw(maze, best, columns),
    ],
  ]
  const output = new TextDecoder().decode(run?.output)
  return [
    [`The smallest failing maze found is ${maze.width}×${maze.height}.`],
    sideBySide(panels, columns),
    [message, ...notes, ...(check?.conventions.length ? [OUR_CELLS] : [])].map(printable),
    excerpt('It printed:', output, MOST_QUOTED_LINES),
    excerpt('On standard error:', run?.errors ?? '', MOST_QUOTED_LINES),
  ]
}

function drawnAnswer({ cells, numbers, verdict, legalCells, wrongTurn }: PathCheck): DrawnPath {
  const isInside = verdict.kind === 'illegal' && verdict.offence !== 'outside'
  return { cells, numbers, wrongAt: isInside ? legalCells : (wrongTurn ?? undefined) }
}

/** One below the other where they do not fit. */
function sideBySide([left, right]: readonly string[][], columns: number): string[] {
  if (!right) return left
  const [leftWidth, rightWidth] = [left, right].map((lines) =>
    Math.max(...lines.map(({ length }) => length)),
  )
  if (leftWidth + GUTTER + rightWidth > columns || left.length !== right.length)
    return [...left, '', ...right]
  return left.map((line, at) => line.padEnd(leftWidth + GUTTER) + right[at])
}

/** Its first and last lines: Java names an error at the top, and Python at the bottom. */
function excerpt(heading: string, text: string, most: number): string[] {
  if (text.trim() === '') return []
  const lines = stripVTControlCharacters(text).trimEnd().split(/\r?\n/)
  const kept = lines.length > most ? lines.toSpliced(most / 2, lines.length - most, '…') : lines
  const cut = (line: string): string =>
    line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line
  return [heading, ...kept.map((line) => `  ${printable(cut(line))}`.trimEnd())]
}

function listFile({ bytes }: TestMaze, format: FormatName): string[] {
  if (!isText(format) || bytes.length > MAX_LISTED_BYTES) return []
  const lines = new TextDecoder().decode(bytes).trimEnd().split(/\r?\n/)
  return ['The file of this maze:', ...lines.map(printable)]
}

export function isText(format: FormatName): boolean {
  return format !== 'png' && format !== 'micromouse-binary'
}
