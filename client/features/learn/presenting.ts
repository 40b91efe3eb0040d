import { computed, effect, signal } from '@preact/signals'
import type { LessonCommand, Presentation, SearchStep } from '../../../common/protocol/lesson.ts'
import { randomId } from '../../../common/random-id.ts'
import { counted } from '../../../common/words.ts'
import type { Editor } from '../../editor/editor.ts'
import { keepRequesting } from './requesting.ts'

/** Names the question that a command may end. */
interface Consent {
  readonly ends?: string
}

type Steering = Extract<LessonCommand, { type: 'show' | 'ask' }>

/** The room's presentation, and a host's commands to it. Every tab of every host can give them. */
export class Presenting {
  /** A step that this tab shows ahead of the server's answer. */
  private readonly unsent = signal<Steering | null>(null)
  /** Whether a command other than a step waits for its answer. */
  readonly isBusy = signal(false)
  private readonly tab = randomId(8)

  readonly presentation = computed((): Presentation | null => {
    const stored = this.editor.session.lesson.presentation.value
    const unsent = this.unsent.value
    if (!stored || !unsent || !applies(unsent, stored)) return stored
    return { ...stored, ...controlsOf(unsent), question: null }
  })

  constructor(private readonly editor: Editor) {
    const { session } = editor
    const forget = (steering: Steering): void => {
      if (this.unsent.peek() === steering) this.unsent.value = null
    }
    keepRequesting(session, {
      wish: () => this.unsent.value,
      send: (steering) => session.request('lesson', steering).then(() => forget(steering)),
      // The page then shows what has overtaken it.
      onRefusal: forget,
    })
    effect(() => {
      const [unsent, stored] = [this.unsent.value, session.lesson.presentation.value]
      if (unsent && !(stored && applies(unsent, stored))) forget(unsent)
    })
  }

  get hasOpenQuestion(): boolean {
    return this.presentation.peek()?.question?.tallies === null
  }

  begin(shown: SearchStep): Promise<boolean> {
    return this.command('begin the presentation', { type: 'present', ...controlsOf(shown) })
  }

  /** Shows the step here at once, and to the others as soon as the server can be reached. */
  async show(change: Partial<SearchStep>): Promise<void> {
    const consent = this.hasOpenQuestion ? await this.askConsent() : this.consent
    const steering = consent && this.steering('show', consent)
    if (steering) this.unsent.value = { ...steering, ...change }
  }

  async ask(): Promise<void> {
    const steering = this.steering('ask', this.consent)
    if (steering) await this.command('ask the question', steering)
  }

  async reveal(): Promise<void> {
    const question = this.presentation.peek()?.question?.id
    if (question) await this.command('reveal the answer', { type: 'reveal', question })
  }

  /** Resolves with whether it did. */
  async end(): Promise<boolean> {
    const presentation = this.presentation.peek()?.id
    const consent = await this.askConsent()
    if (!presentation || !consent) return false
    return this.command('end the presentation', { type: 'end', presentation, ...consent })
  }

  /** For a command that ends the question. Null if that is still open, and the host wants to keep it. */
  async askConsent(): Promise<Consent | null> {
    const { consent } = this
    const question = this.presentation.peek()?.question
    if (!question || question.tallies) return consent
    const isSure = await this.editor.notices.ask({
      title: 'Discard the open question?',
      text: `Its answer has not been revealed. It has ${counted(question.votes, 'vote')} so far.`,
      confirm: 'Discard the question',
    })
    return isSure ? consent : null
  }

  private get consent(): Consent {
    return { ends: this.editor.session.lesson.question.peek()?.id }
  }

  private steering(type: Steering['type'], consent: Consent): Steering | null {
    const shown = this.presentation.peek()
    if (!shown) return null
    // A step that follows from an unsent one is as old as that.
    const { revision } = this.unsent.peek()?.basis ?? shown
    return {
      type,
      presentation: shown.id,
      ...controlsOf(shown),
      basis: { tab: this.tab, revision },
      ...consent,
    }
  }

  private async command(verb: string, command: LessonCommand): Promise<boolean> {
    const { session, notices } = this.editor
    if (this.isBusy.peek()) return false
    this.isBusy.value = true
    const isDone = await notices.attemptAtServer(verb, () => session.request('lesson', command))
    this.isBusy.value = false
    return isDone
  }
}

/** Without whatever else the value holds. */
export function controlsOf({ searches, step, heuristic }: SearchStep): SearchStep {
  return { searches, step, heuristic }
}

/** False once another presentation or another question has begun. */
function applies({ presentation, ends }: Steering, { id, question }: Presentation): boolean {
  return presentation === id && (question === null || question.id === ends)
}
