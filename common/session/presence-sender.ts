import type { Presence } from '../protocol/presence.ts'

/** Twenty changes a second still look smooth. */
export const PRESENCE_INTERVAL_MS = 50

/** The fields that change continuously. */
const STREAMS = ['cursor', 'view'] as const
type Stream = (typeof STREAMS)[number]

/** Sends the first change at once and gathers later ones. A field's last value is always sent. */
export class PresenceSender {
  private unsent: Presence = {}
  private readonly sentAt = { cursor: -Infinity, view: -Infinity }
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(
    private readonly send: (presence: Presence) => void,
    /** The least time between two values of a stream, if that is more than the usual interval. */
    private readonly intervalOf: (stream: Stream) => number,
  ) {}

  add(change: Presence): void {
    this.unsent = { ...this.unsent, ...change }
    if (this.timer === undefined) this.flush()
  }

  /** Sends nothing more of what it has gathered. */
  close(): void {
    clearTimeout(this.timer)
  }

  private flush(): void {
    this.timer = undefined
    if (Object.keys(this.unsent).length === 0) return
    const due = this.takeDue()
    if (Object.keys(due).length > 0) this.send(due)
    this.timer = setTimeout(() => this.flush(), PRESENCE_INTERVAL_MS)
  }

  private takeDue(): Presence {
    const now = performance.now()
    const due = { ...this.unsent }
    this.unsent = {}
    for (const stream of STREAMS.filter((one) => one in due)) {
      if (now - this.sentAt[stream] >= this.intervalOf(stream)) {
        this.sentAt[stream] = now
      } else {
        this.unsent = { ...this.unsent, [stream]: due[stream] }
        delete due[stream]
      }
    }
    return due
  }
}
