import { effect, signal } from '@preact/signals'
import { stateContext } from '../../widgets/state-context.tsx'
import type { Replay } from './replay.ts'

export const SPEEDS = [1, 2, 4, 16, 64, 256] as const
/** At the slowest speed. */
const MOMENTS_A_SECOND = 3
const SHORTEST_WAIT_MS = 40

/** Plays the timeline. It waits for each moment, so a large maze plays slowly rather than not at all. */
export class Player {
  readonly isPlaying = signal(false)
  readonly speed = signal<number>(SPEEDS[0])

  constructor(private readonly replay: Replay) {
    effect(() => {
      if (!this.isPlaying.value) return undefined
      const shown = replay.shown.value
      if (replay.isSeeking.value || (shown && shown.route === undefined)) return undefined
      const isOver = !shown || shown.position >= replay.history.length.value
      if (isOver) this.pause()
      return isOver ? undefined : this.schedule(shown.position, this.speed.value)
    })
    effect(() => replay.failures.listen(() => this.pause()))
  }

  /** From the end, or from the present, it begins again. */
  toggle(): void {
    const { replay } = this
    const isPlaying = !this.isPlaying.peek()
    if (isPlaying && replay.position.peek() >= replay.history.length.peek()) replay.seek(0)
    this.isPlaying.value = isPlaying
  }

  /** Moving by hand pauses it. */
  goTo(position: number): void {
    this.pause()
    this.replay.seek(position)
  }

  step(moments: number): void {
    this.goTo(this.replay.position.peek() + moments)
  }

  pause(): void {
    this.isPlaying.value = false
  }

  private schedule(position: number, speed: number): () => void {
    const momentMs = 1000 / (MOMENTS_A_SECOND * speed)
    const stride = Math.ceil(SHORTEST_WAIT_MS / momentMs)
    const timer = setTimeout(() => this.replay.seek(position + stride), stride * momentMs)
    return () => clearTimeout(timer)
  }
}

export interface Replaying {
  readonly replay: Replay
  readonly player: Player
}

export const [useReplay, withReplay] = stateContext<Replaying>()
