// A class's marks. The file is written again after each student, so that stopping loses none.

import PQueue from 'p-queue'
import { type TableRow, writeTable } from '../../common/export/table.ts'
import { counted } from '../../common/words.ts'
import type { Exam, ExamResult, Obstacle } from '../programs/examine.ts'
import { countPassed } from './feedback.ts'
import { type FolderEntry, STDIO, writeText } from './files.ts'
import { printable, warn } from './terminal.ts'

const HEADINGS = ['student', 'passed', 'total', 'percent', 'status', 'likely bug', 'message']

const OBSTACLE_STATUS: Readonly<Record<Obstacle['cause'], string>> = {
  missing: 'no program',
  build: 'build failed',
  empty: 'empty folder',
}

interface Mark {
  readonly passed: number
  readonly bugs: readonly string[]
  readonly row: TableRow
}

export class Marks {
  private readonly marks = new Map<FolderEntry, Mark>()
  private readonly writes = new PQueue({ concurrency: 1 })
  private saved = 0
  private hasWarned = false

  constructor(
    private readonly path: string,
    private readonly students: readonly FolderEntry[],
    private readonly exam: Exam,
  ) {}

  get count(): number {
    return this.marks.size
  }

  get areFull(): boolean {
    return this.countFull() === this.students.length
  }

  /** Gives the mark in a few words. */
  async add(student: FolderEntry, outcome: ExamResult): Promise<string> {
    const { results, obstacle, bugs, smallest } = outcome
    const [passed, total] = [countPassed(outcome), results.length]
    const verdicts = results.map(({ passed, verdict }) =>
      passed ? 'passed' : verdict === 'shortest' ? 'wrong tie-break' : verdict,
    )
    const status = obstacle ? OBSTACLE_STATUS[obstacle.cause] : passed < total ? 'failed' : 'passed'
    const row = [
      student.name,
      passed,
      total,
      Math.round((100 * passed) / total),
      status,
      bugs.join(' and '),
      printable((obstacle ?? smallest)?.message ?? ''),
      ...(obstacle ? verdicts.map(() => '') : verdicts),
    ]
    this.marks.set(student, { passed, bugs, row })
    // A spreadsheet that has the file open may lock it for a while.
    if (this.path !== STDIO) await this.save().catch((error) => this.warnOnce(error))
    const causes = obstacle
      ? [status]
      : bugs.length > 0
        ? bugs
        : new Set(verdicts.filter((one) => one !== 'passed'))
    return [`${passed} of ${total}`, ...causes].join(', ')
  }

  /** If the file cannot be written even now, the marks go to standard error. */
  async finish(): Promise<void> {
    await this.save().catch((error) => {
      console.error(this.table())
      throw error
    })
  }

  summary(): string {
    const marks = [...this.marks.values()]
    const total = this.exam.mazes.length
    const mean = marks.reduce((sum, { passed }) => sum + passed, 0) / marks.length
    const bugs = marks.flatMap(({ bugs }) => bugs)
    const tally = [...new Set(bugs)]
      .map((bug) => ({ bug, count: bugs.filter((one) => one === bug).length }))
      .sort((a, b) => b.count - a.count || a.bug.localeCompare(b.bug))
    return [
      `Marked ${counted(marks.length, 'student')} on ${counted(total, 'maze')}. Full marks: ${this.countFull()}. Mean: ${mean.toFixed(1)}.`,
      ...(bugs.length > 0
        ? [`Likely bugs: ${tally.map(({ bug, count }) => `${bug} ${count}`).join(', ')}.`]
        : []),
    ].join('\n')
  }

  whereabouts(): string {
    if (this.saved === 0) return 'No marks were written.'
    const whose = this.saved < this.students.length ? ` of ${counted(this.saved, 'student')}` : ''
    return `The marks${whose} are ${this.path === STDIO ? 'on standard output' : `in ${this.path}`}.`
  }

  private countFull(): number {
    return [...this.marks.values()].filter(({ passed }) => passed === this.exam.mazes.length).length
  }

  private save(): Promise<void> {
    return this.writes.add(async () => {
      const { count } = this
      await writeText(this.path, this.table())
      this.saved = count
    })
  }

  private table(): string {
    const headings = [...HEADINGS, ...this.exam.mazes.map(({ name }) => name)]
    const unmarked = (name: string): TableRow =>
      headings.map((_, at) =>
        at === 0 ? name : at === HEADINGS.indexOf('status') ? 'not marked' : null,
      )
    const rows = this.students.map((one) => this.marks.get(one)?.row ?? unmarked(one.name))
    return writeTable([headings, ...rows])
  }

  private warnOnce({ message }: Error): void {
    if (!this.hasWarned) warn([`${message} Marking goes on, and it will be tried again.`])
    this.hasWarned = true
  }
}
