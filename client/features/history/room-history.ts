import { computed, signal } from '@preact/signals'
import type { Instant } from '../../../common/document/timeline.ts'
import type { Frame } from '../../../common/protocol/messages.ts'
import type { Author, History, VersionCommand } from '../../../common/protocol/requests.ts'
import type { SessionReader } from '../../editor/dispatch.ts'
import { fullName, tagNamesakes } from '../../widgets/names.ts'

/** While people draw, the timeline grows this often. */
const REFRESH_MS = 2000
const UNKNOWN = { name: 'Someone', colour: 8 }

/** What the server has of the room's past: its epochs, authors and versions. */
export class RoomHistory {
  readonly summary = signal<History | null>(null)
  /** Why the last try to read it failed. */
  readonly fault = signal<string | null>(null)
  /** The last position of the timeline. */
  readonly length = computed(
    () => this.summary.value?.epochs.reduce((sum, { moments }) => sum + moments, 0) ?? 0,
  )
  private readonly tags = computed(() =>
    tagNamesakes([
      ...(this.summary.value?.authors ?? []),
      ...this.session.people.all.value.values(),
    ]),
  )

  private laterEpochs: History['epochs'] | null = null

  constructor(private readonly session: SessionReader) {}

  author(author: string): Author {
    const known = this.summary.value?.authors.find((other) => other.author === author)
    return this.session.people.withAuthor(author) ?? known ?? { author, ...UNKNOWN }
  }

  nameOf(author: string): string {
    return fullName(this.author(author).name, this.tags.value.get(author))
  }

  async refresh(part: 'all' | 'versions' = 'all'): Promise<void> {
    try {
      const history = await this.session.request('history', null)
      const shownEpochs = part === 'versions' ? this.summary.peek()?.epochs : undefined
      this.laterEpochs = shownEpochs ? history.epochs : null
      this.summary.value = { ...history, epochs: shownEpochs ?? history.epochs }
      this.fault.value = null
    } catch (error) {
      this.fault.value = error instanceof Error ? error.message : String(error)
    }
  }

  /** Reads it now, and again after edits and new versions. Returns the function that stops that. */
  poll(): () => void {
    void this.refresh()
    return this.repeat(
      ({ update, haveVersionsChanged }) => Boolean(update || haveVersionsChanged),
      () => this.refresh(),
    )
  }

  /** As `poll`, but the timeline keeps its length until `catchUp`. */
  pollVersions(): () => void {
    return this.repeat(
      ({ haveVersionsChanged }) => haveVersionsChanged === true,
      () => this.refresh('versions'),
    )
  }

  /** Lengthens the timeline, so that it holds the moment of every version that is listed. */
  catchUp(): void {
    const [history, epochs] = [this.summary.peek(), this.laterEpochs]
    this.laterEpochs = null
    if (history && epochs) this.summary.value = { ...history, epochs }
  }

  /** Without an instant it names the maze as it is now, which the timeline may not have reached. */
  async nameVersion(name: string, instant?: Instant): Promise<void> {
    await this.changeVersions({ type: 'name', name, instant })
    if (!instant) await this.refresh()
  }

  removeVersion(id: string): Promise<void> {
    return this.changeVersions({ type: 'remove', id })
  }

  private async changeVersions(command: VersionCommand): Promise<void> {
    const versions = await this.session.request('version', command)
    const history = this.summary.peek()
    if (history) this.summary.value = { ...history, versions }
  }

  /** Calls `read` soon after a frame that is news, a failure, or a time in which no frames came. */
  private repeat(isNews: (frame: Frame) => boolean, read: () => Promise<void>): () => void {
    const { frames, connection } = this.session
    let isBehind = false
    const stopListening = frames.listen((frame) => {
      isBehind ||= isNews(frame)
    })
    const stopWatching = connection.state.subscribe((state) => {
      isBehind ||= state !== 'live'
    })
    const timer = setInterval(() => {
      if (isBehind || this.fault.peek()) void read()
      isBehind = connection.state.peek() !== 'live'
    }, REFRESH_MS)
    return () => {
      stopListening()
      stopWatching()
      clearInterval(timer)
    }
  }
}
