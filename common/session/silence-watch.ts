/** The watch counts ticks, not time, so that a page that was busy or asleep does not blame the link. */
const TICKS_TO_SILENCE = 8
/** With nothing to wait for, it still asks after this many. */
const TICKS_TO_IDLE_PROBE = 10
/** A connection that died unnoticed, as when a phone changes networks, never speaks again. */
const TICKS_TO_GIVING_UP = 32

export interface SilenceListener {
  /** Whether the page is waiting for the server. */
  isWaiting(): boolean
  /** Sends something that the server answers at once. */
  probe(): void
  onSilence(): void
  onLongSilence(): void
}

/** Notices when a connection stops carrying bytes, in either direction, without closing. */
export class SilenceWatch {
  private quietTicks = 0
  private unansweredTicks = 0
  private readonly timer: ReturnType<typeof setInterval>

  constructor(
    silenceMs: number,
    private readonly listener: SilenceListener,
  ) {
    this.timer = setInterval(() => this.tick(), silenceMs / TICKS_TO_SILENCE)
  }

  /** Call it for whatever shows that the server hears the page, and the page the server. */
  hear(): void {
    this.quietTicks = 0
    this.unansweredTicks = 0
  }

  stop(): void {
    clearInterval(this.timer)
  }

  private tick(): void {
    const { listener } = this
    const isDue = ++this.quietTicks >= TICKS_TO_IDLE_PROBE || listener.isWaiting()
    if (!isDue && this.unansweredTicks === 0) return
    const ticks = ++this.unansweredTicks
    // Behind a long queue every answer is late, but they still come as often as they are asked for.
    if (ticks < TICKS_TO_SILENCE) listener.probe()
    else if (ticks === TICKS_TO_SILENCE) listener.onSilence()
    else if (ticks === TICKS_TO_GIVING_UP) listener.onLongSilence()
  }
}
