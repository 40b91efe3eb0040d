import { batch, computed, effect, signal } from '@preact/signals'
import type { SearchStep } from '../../../common/protocol/lesson.ts'
import type { HeuristicName, SearchName } from '../../../common/search/names.ts'
import type { Editor } from '../../editor/editor.ts'
import { flip } from '../../widgets/flip.ts'
import type { Presenting } from './presenting.ts'

/** In steps a second. */
export const SPEEDS = [1, 3, 10, 30, 100, 1000, 10_000, 100_000] as const

const TICK_MS = 40

/** The stepper's controls. They work one's own search or, for a host, the presentation. */
export class Stepping {
  /** Null while one's own stepper is closed. */
  readonly own = signal<SearchStep | null>(null)
  readonly isPlaying = signal(false)
  readonly speed = signal<number>(3)

  private readonly hasLeft = signal(false)
  /** The room's presentation, unless this person has left it. */
  readonly joined = computed(() => (this.hasLeft.value ? null : this.presenting.presentation.value))
  readonly isPresenting = computed(() => this.joined.value !== null && this.editor.isHost.value)
  readonly isFollowing = computed(() => this.joined.value !== null && !this.editor.isHost.value)
  readonly question = computed(() => this.joined.value?.question ?? null)
  readonly shown = computed(() => this.joined.value ?? this.own.value)
  /** What the controls work. */
  readonly steered = computed(() => (this.isPresenting.value ? this.joined.value : this.own.value))

  /** `lastStep` gives the length of the longest search on show, if it is known yet. */
  constructor(
    private readonly editor: Editor,
    private readonly presenting: Presenting,
    private readonly lastStep: () => number | null,
  ) {
    effect(() => (this.isPlaying.value ? this.play(this.speed.value) : undefined))
    // A new presentation or a new question calls back those who have left.
    const { presentation } = presenting
    computed(() => presentation.value?.id).subscribe(() => this.rejoin())
    computed(() => presentation.value?.question?.id).subscribe((id) => id && this.rejoin())
  }

  open(searches: readonly SearchName[], heuristic?: HeuristicName): void {
    if (this.isPresenting.peek()) {
      void this.presenting.show({ searches, heuristic })
      return
    }
    this.leave()
    this.own.value = { searches, heuristic, step: this.own.peek()?.step ?? 0 }
  }

  /** Closes one's own stepper. */
  close(): void {
    batch(() => {
      this.own.value = null
      if (!this.isPresenting.peek()) this.isPlaying.value = false
    })
  }

  /** The presentation goes on for the others. */
  leave(): void {
    if (this.joined.peek()) this.isPlaying.value = false
    this.hasLeft.value = this.presenting.presentation.peek() !== null
  }

  rejoin(): void {
    this.isPlaying.value = false
    this.hasLeft.value = false
  }

  seek(step: number): void {
    this.isPlaying.value = false
    this.moveTo(step)
  }

  stepBy(steps: number): void {
    this.seek(this.clamped(this.step) + steps)
  }

  async togglePlaying(): Promise<void> {
    if (this.isHeldByQuestion) await this.presenting.show({})
    if (this.isHeldByQuestion) return
    if (this.step >= (this.lastStep() ?? Infinity)) this.moveTo(0)
    flip(this.isPlaying)
  }

  private get step(): number {
    return this.steered.peek()?.step ?? 0
  }

  private get isHeldByQuestion(): boolean {
    return this.isPresenting.peek() && this.presenting.hasOpenQuestion
  }

  private moveTo(wanted: number): void {
    const step = this.clamped(wanted)
    const own = this.own.peek()
    if (this.isPresenting.peek()) void this.presenting.show({ step })
    else if (own) this.own.value = { ...own, step }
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
      const step = this.step + Math.floor(due)
      due %= 1
      if (step < end) this.moveTo(step)
      else this.seek(end)
    }, TICK_MS)
    return () => clearInterval(timer)
  }
}
