import { signal } from '@preact/signals'
import { MazeError } from '../../common/maze/error.ts'
import { RequestError } from '../../common/session/request-error.ts'
import { isAbort } from '../workers/lazy-worker.ts'

export interface Notice {
  /** A hint goes by itself, and progress with its work. The others stay until they are closed. */
  readonly kind: 'hint' | 'progress' | 'warning' | 'error'
  readonly text: string
  readonly details?: readonly string[]
  /** Undo and Redo take such a notice away, as they do any hint. */
  readonly isAboutLastEdit?: boolean
}

export interface Question {
  readonly title: string
  readonly text: string
  readonly details?: readonly string[]
  /** The label of the button that goes ahead. */
  readonly confirm: string
}

const HINT_MS = 4000
const PATIENCE_MS = 700

/** What the page has to tell or ask the user. One of each at a time: the newest. */
export class Notices {
  readonly current = signal<Notice | null>(null)
  readonly question = signal<(Question & { answer(confirmed: boolean): void }) | null>(null)
  private timer: ReturnType<typeof setTimeout> | undefined

  show(notice: Notice | null): void {
    clearTimeout(this.timer)
    this.current.value = notice
    if (notice?.kind === 'hint') this.timer = setTimeout(() => this.show(null), HINT_MS)
  }

  hint(text: string): void {
    this.show({ kind: 'hint', text })
  }

  /** What was said about the last edit no longer holds. */
  noteUndoOrRedo(): void {
    const notice = this.current.peek()
    if (notice?.kind === 'hint' || notice?.isAboutLastEdit) this.show(null)
  }

  ask(question: Question): Promise<boolean> {
    this.question.peek()?.answer(false)
    return new Promise((resolve) => {
      const answer = (confirmed: boolean): void => {
        this.question.value = null
        resolve(confirmed)
      }
      this.question.value = { ...question, answer }
    })
  }

  /** Resolves with whether the work was done. If it fails, shows `failure` and the cause. */
  async attempt(failure: string, work: () => unknown): Promise<boolean> {
    try {
      await work()
      return true
    } catch (error) {
      this.fail(failure, error)
      return false
    }
  }

  /** An `attempt` that needs the server, and says so while it waits. `verb` continues "Could not". */
  async attemptAtServer(verb: string, request: () => Promise<unknown>): Promise<boolean> {
    try {
      await this.whileWaiting(`Waiting for the server to ${verb}…`, request())
      return true
    } catch (error) {
      const mayBeDone = error instanceof RequestError && error.failure === 'unanswered'
      this.fail(mayBeDone ? `You asked to ${verb}.` : `Could not ${verb}.`, error)
      return false
    }
  }

  /** Says `text` for as long as the work takes, unless it is quick or something else is said. */
  async whileWaiting<Result>(text: string, work: Promise<Result>): Promise<Result> {
    const waiting: Notice = { kind: 'progress', text }
    const timer = setTimeout(() => this.show(waiting), PATIENCE_MS)
    try {
      return await work
    } finally {
      clearTimeout(timer)
      if (this.current.peek() === waiting) this.show(null)
    }
  }

  /** Takes the notice away, and answers an open question with no. */
  clear(): void {
    this.show(null)
    this.question.peek()?.answer(false)
  }

  fail(failure: string, error: unknown): void {
    if (isAbort(error)) return
    if (!(error instanceof MazeError)) console.error(error)
    const cause = error instanceof Error ? error.message : String(error)
    this.show({ kind: 'error', text: failure, details: [cause] })
  }
}
