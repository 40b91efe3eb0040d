// A program's report for other programs: Mazeroom's own JSON, and Gradescope's.

import { BUG_ADVICE } from '../../common/exam/bugs.ts'
import type { FormatName } from '../../common/formats/names.ts'
import { pointOf } from '../../common/maze/geometry.ts'
import type { Exam, ExamResult } from '../programs/examine.ts'
import type { Result } from '../programs/results.ts'
import { countPassed, isText } from './feedback.ts'

/** `file` is where the smallest maze was saved. */
export function examJson(outcome: ExamResult, { assignment }: Exam, file?: string): object {
  const { results, smallest, bugs, conventions, advice, runs, seconds } = outcome
  const passed = countPassed(outcome)
  return {
    passed,
    failed: results.length - passed,
    results: results.map((result) => ({
      name: result.test.name,
      passed: result.passed,
      ...verdictJson(result),
      seconds: rounded(result.run?.seconds ?? 0),
    })),
    smallest: smallest && {
      ...fileJson(smallest.test.bytes, assignment.format),
      ...verdictJson(smallest),
      path: pointsOf(smallest, smallest.check?.cells),
      expected: pointsOf(smallest, smallest.test.route?.cells),
      file,
    },
    bugs: bugs.map((name) => ({ name, message: BUG_ADVICE[name] })),
    advice,
    conventions,
    format: assignment.format,
    runs,
    seconds: rounded(seconds),
  }
}

function rounded(seconds: number): number {
  return Number(seconds.toFixed(4))
}

function verdictJson({ verdict, cause, message, notes, check, test }: Result): object {
  const { kind, ...details } = check?.verdict ?? {}
  const { width, height } = test.maze
  return { verdict, cause, ...details, message, notes, width, height }
}

function pointsOf({ test }: Result, cells: Iterable<number> = []): object {
  return Array.from(cells, (cell) => pointOf(test.maze, cell))
}

function fileJson(bytes: Uint8Array, format: FormatName): object {
  const encoding = isText(format) ? undefined : 'base64'
  return { maze: Buffer.from(bytes).toString(encoding), encoding }
}

/** A point a maze. Every text is marked as plain, since it may quote the program. */
export function gradescopeJson(outcome: ExamResult, feedback: string): string {
  const results = {
    score: countPassed(outcome),
    execution_time: Math.ceil(outcome.seconds),
    output: feedback,
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    tests: outcome.results.map(({ test, passed, message, notes }) => ({
      name: test.name,
      score: Number(passed),
      max_score: 1,
      status: passed ? 'passed' : 'failed',
      output: [test.purpose ?? [], message, notes].flat().join('\n'),
    })),
  }
  return `${JSON.stringify(results, null, 2)}\n`
}
