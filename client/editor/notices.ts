import { signal } from '@preact/signals'
import { MazeError } from '../../common/maze/error.ts'
import { RequestError, type RequestFailure } from '../../common/session/request-error.ts'
import { isAbort } from '../workers/lazy-worker.ts'

export interface Notice {
  /** A hint goes by itself, and progress with its work. The others stay until they are closed. */
  readonly kind: 'hint' | 'progress' | 'warning' | 'error'
  readonly text: string
  readonly details?: readonly string[]
  /** Undo, Redo and a refusal of the edit take such a notice away, as they do any hint. */
  readonly isAboutLastEdit?: boolean
  /** Takes its place when the connection is back. */
  readonly afterOutage?: Notice
}

export interface Question {
  readonly title: string
  readonly text: string
  readonly details?: readonly string[]
  /** The label of the button that goes ahead. Without it, the dialog says why nothing can. */
  readonly confirm?: string
}

const HINT_MS = 4000
const PATIENCE_MS = 700

const AFTER_OUTAGE: Partial<Record<RequestFailure, Omit<Notice, 'text'>>> = {
  offline: { kind: 'warning', details: ['The connection is back. Try again.'] },
  unanswered: { kind: 'hint', details: ['The connection is back, and this page is up to date.'] },
}

/** What the page has to tell or ask the user. One of each at a time: the newest. */
export class Notices {
  readonly current = signal<Notice | null>(null)
  readonly question = signal<(Question & { answer(confirmed: boolean): void }) | null>(null)
  private timer: ReturnType<typeof setTimeout> | undefined
  /** What was last said of an `attemptAtServer` that failed. The next one outdates it. */
  private serverFailure: Notice | null = null

  show(notice: Notice | null): void {
    clearTimeout(this.timer)
    this.current.value = notice
    if (notice?.kind === 'hint') this.timer = setTimeout(() => this.show(null), HINT_MS)
  }

  hint(text: string): void {
    this.show({ kind: 'hint', text })
  }

  /** A hint about what somebody else did. It does not cover an error. */
  mention(text: string): void {
    if (this.current.peek()?.kind !== 'error') this.hint(text)
  }

  /** Takes the notice away, if it is still on show. */
  withdraw(notice: Notice | null): void {
    if (this.current.peek() === notice) this.show(null)
  }

  noteBackOnline(): void {
    const next = this.current.peek()?.afterOutage
    if (!next) return
    this.serverFailure = next
    this.show(next)
  }

  /** What was said about the last edit no longer holds. */
  outdateLastEdit(): void {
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

  /** Resolves with whether the work was done. If it fails, shows `failure` and the cause, until the next try. */
  async attempt(failure: string, work: () => unknown): Promise<boolean> {
    if (this.current.peek()?.text === failure) this.show(null)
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
    this.withdraw(this.serverFailure)
    try {
      await this.whileWaiting(`Waiting for the server to ${verb}…`, request())
      return true
    } catch (error) {
      const failure = error instanceof RequestError ? error.failure : null
      const text = failure === 'unanswered' ? `You asked to ${verb}.` : `Could not ${verb}.`
      const later = failure && AFTER_OUTAGE[failure]
      this.serverFailure = this.fail(text, error, later ? { ...later, text } : undefined)
      return false
    }
  }

  /** Says `text` for as long as the work takes, unless it is quick or something else is said. */
  async whileWaiting<Result>(text: string, work: Promise<Result>): Promise<Result> {
    const waiting: Notice = { kind: 'progress', text }
    const before = this.current.peek()
    const timer = setTimeout(() => {
      if ([null, before].includes(this.current.peek())) this.show(waiting)
    }, PATIENCE_MS)
    try {
      return await work
    } finally {
      clearTimeout(timer)
      this.withdraw(waiting)
    }
  }

  /** Takes the notice away, and answers an open question with no. */
  clear(): void {
    this.show(null)
    this.question.peek()?.answer(false)
  }

  /** Returns what it shows, so that it can be withdrawn. */
  fail(failure: string, error: unknown, afterOutage?: Notice): Notice | null {
    if (isAbort(error)) return null
    if (!(error instanceof MazeError)) console.error(error)
    const cause = error instanceof Error ? error.message : String(error)
    const notice: Notice = { kind: 'error', text: failure, details: [cause], afterOutage }
    this.show(notice)
    return notice
  }
}
