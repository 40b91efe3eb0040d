import { batch, computed, effect, signal } from '@preact/signals'
import type { Poll, Presentation } from '../../../common/protocol/lesson.ts'
import type { Person } from '../../../common/protocol/presence.ts'
import { randomId } from '../../../common/random-id.ts'
import type { SearchName } from '../../../common/search/names.ts'
import type { People } from '../../../common/session/people.ts'
import { flip } from '../../widgets/flip.ts'

/** In steps a second. */
export const SPEEDS = [1, 3, 10, 30, 100, 1000, 10_000, 100_000] as const

const TICK_MS = 40
const GRACE_MS = 8000

/** The stepper's controls: one's own or, while the host presents, the host's. */
export class Stepping {
  /** Null while one's own stepper is closed. */
  readonly own = signal<Presentation | null>(null)
  readonly isPresenting = signal(false)
  readonly isPlaying = signal(false)
  readonly speed = signal<number>(3)

  private readonly hasLeft = signal(false)
  /** The host's presentation. It outlasts a short loss of connection, theirs or ours. */
  readonly presented = signal<Presentation | null>(null)
  readonly presenter = signal<Person | null>(null)
  readonly isFollowing = computed(
    () => this.presented.value !== null && !this.hasLeft.value && !this.isPresenting.value,
  )
  readonly shown = computed(() => (this.isFollowing.value ? this.presented.value : this.own.value))

  /** `lastStep` gives the length of the longest search on show, if it is known yet. */
  constructor(
    private readonly people: People,
    private readonly lastStep: () => number | null,
  ) {
    effect(() => people.show({ presentation: this.isPresenting.value ? this.own.value : null }))
    effect(() => (this.isPlaying.value ? this.play(this.speed.value) : undefined))
    this.followPresenter()
    effect(() => () => people.show({ presentation: null }))
    // A new presentation or a new question calls back those who have left.
    const occasion = computed(
      () => `${this.presenter.value?.author} ${this.presented.value?.poll?.id}`,
    )
    occasion.subscribe(() => {
      if (!this.presented.peek() || this.presented.peek()?.poll) this.rejoin()
    })
  }

  open(searches: readonly SearchName[]): void {
    this.leave()
    this.own.value = { searches, step: this.own.peek()?.step ?? 0, poll: null }
  }

  close(): void {
    batch(() => {
      this.own.value = null
      this.isPlaying.value = false
      this.isPresenting.value = false
    })
  }

  /** Stops following the presentation. */
  leave(): void {
    this.hasLeft.value = this.presented.peek() !== null
  }

  rejoin(): void {
    this.hasLeft.value = false
  }

  seek(step: number): void {
    this.isPlaying.value = false
    this.moveTo(step)
  }

  stepBy(steps: number): void {
    this.seek(this.clamped(this.own.peek()?.step ?? 0) + steps)
  }

  togglePlaying(): void {
    const isAtEnd = (this.own.peek()?.step ?? 0) >= (this.lastStep() ?? Infinity)
    if (isAtEnd) this.moveTo(0)
    flip(this.isPlaying)
  }

  ask(): void {
    this.isPlaying.value = false
    this.setPoll({ id: randomId(8), isRevealed: false })
  }

  reveal(): void {
    const poll = this.own.peek()?.poll
    if (poll) this.setPoll({ ...poll, isRevealed: true })
  }

  private followPresenter(): void {
    const { presenter, whereabouts, all } = this.people
    const live = computed(
      () => presenter.value && whereabouts.value.get(presenter.value.id)?.presentation,
    )
    const show = (person: Person | null, presentation: Presentation | null): void =>
      batch(() => {
        this.presenter.value = person
        this.presented.value = presentation
      })
    effect(() => {
      if (presenter.value && live.value) return show(presenter.value, live.value)
      const hasStopped = all.peek().has(this.presenter.peek()?.id ?? 0)
      const timer = setTimeout(() => show(null, null), hasStopped ? 0 : GRACE_MS)
      return () => clearTimeout(timer)
    })
  }

  private setPoll(poll: Poll): void {
    const own = this.own.peek()
    if (own) this.own.value = { ...own, poll }
  }

  /** Any move ends the question. */
  private moveTo(step: number): void {
    const own = this.own.peek()
    if (own) this.own.value = { ...own, step: this.clamped(step), poll: null }
  }

  private clamped(step: number): number {
    return Math.max(0, Math.min(this.lastStep() ?? step, step))
  }

  private play(speed: number): () => void {
    let last = performance.now()
    let due = 1
    const timer = setInterval(() => {
      const now = performance.now()
      const end = this.lastStep()
      due += end === null ? 0 : ((now - last) * speed) / 1000
      last = now
      if (end === null || due < 1) return
      const step = (this.own.peek()?.step ?? 0) + Math.floor(due)
      due %= 1
      if (step < end) this.moveTo(step)
      else this.seek(end)
    }, TICK_MS)
    return () => clearInterval(timer)
  }
}
