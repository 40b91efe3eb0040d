import { computed, effect, signal } from '@preact/signals'
import { type Film, stillOf } from '../../../common/generate/film.ts'

/** A film takes about so long, unless that would be slower than `LEAST_STEPS_A_SECOND`. */
const SECONDS = 15
const LEAST_STEPS_A_SECOND = 8
const TICK_MS = 40

/** A generator's film while it plays on this person's screen. The room knows nothing of it. */
export class Screening {
  readonly step = signal(0)
  readonly isPlaying = signal(true)
  readonly still = computed(() => stillOf(this.film, this.step.value))
  /** Resolves with true once the film has played to its end or is skipped, and with false if it is left. */
  readonly ended: Promise<boolean>
  end: (isWanted: boolean) => void = () => {}

  constructor(
    readonly film: Film,
    readonly title: string,
  ) {
    const stop = effect(() => (this.isPlaying.value ? this.play() : undefined))
    this.ended = new Promise<boolean>((resolve) => {
      this.end = resolve
    }).finally(stop)
  }

  seek(step: number): void {
    this.isPlaying.value = false
    this.step.value = Math.max(0, Math.min(this.film.steps.length, step))
  }

  private play(): () => void {
    const { length } = this.film.steps
    const stepsAMs = Math.max(LEAST_STEPS_A_SECOND, length / SECONDS) / 1000
    const [first, began] = [this.step.peek(), performance.now()]
    const timer = setInterval(() => {
      const due = first + Math.floor((performance.now() - began) * stepsAMs)
      if (due > length) this.end(true)
      else this.step.value = due
    }, TICK_MS)
    return () => clearInterval(timer)
  }
}
