import { batch, computed, effect, signal, untracked } from '@preact/signals'
import type { Instant } from '../../../common/document/timeline.ts'
import type { Version } from '../../../common/protocol/requests.ts'
import { Channel } from '../../../common/session/channel.ts'
import type { Route } from '../../../common/solve/route.ts'
import { replaceMaze } from '../../editor/commands.ts'
import type { Editor } from '../../editor/editor.ts'
import { createRoom } from '../../storage/links.ts'
import { Newest } from '../../workers/newest.ts'
import { Archive } from './archive.ts'
import { type PastMoment, PastReader } from './past-reader.ts'

export interface Shown extends PastMoment {
  /** Undefined while a large maze is being solved. */
  readonly route: Route | null | undefined
}

/** Up to here the route is worth waiting for, so that maze and route appear in one frame. */
const MOST_CELLS_SOLVED_FIRST = 512 * 512

/**
 * One person's look at the room's past. It only reads, so nobody else notices. The past is never
 * left unasked, not even at the timeline's end: the next click or key would draw on the present.
 */
export class Replay {
  readonly archive: Archive
  /** Whether a moment of the history stands in for the maze. */
  readonly isInPast = signal(false)
  readonly shown = signal<Shown | null>(null)
  /** Whether `shown` lags behind what was asked for. */
  readonly isWinding = signal(false)
  /** Where the slider stands. */
  readonly position = computed(() => this.asked.value ?? this.archive.length.value)
  /** The version that was chosen, until the timeline is moved. */
  readonly versionId = signal<string | null>(null)
  readonly failures = new Channel<void>()
  private readonly asked = signal<number | null>(null)
  private readonly reader: PastReader
  private readonly newest = new Newest((error) => this.giveUp(error))
  /** Counts what is asked for, so that an answer can tell whether it is the last. */
  private turn = 0

  constructor(private readonly editor: Editor) {
    const { session, layout } = editor
    this.archive = new Archive(session)
    this.reader = new PastReader((epoch) => session.request('epoch', epoch))
    const isOffline = computed(() => session.connection.state.value === 'offline')
    const isAtPresent = computed(() => editor.isShowing('History') && !this.isInPast.value)
    // In the past the timeline keeps its length, or the slider would creep under the pointer.
    const stopFollowing = effect(() => {
      if (!isAtPresent.value) return undefined
      return isOffline.value
        ? untracked(() => void this.archive.refresh())
        : untracked(() => this.archive.follow())
    })
    // The other tabs and the projector act on the present, so they show it.
    const needsPresent = computed(
      () => layout.isProjecting.value || (layout.isPanelOpen.value && !editor.isShowing('History')),
    )
    editor.lifetime.add(
      stopFollowing,
      needsPresent.subscribe((needs) => needs && this.leave()),
      () => this.leave(),
    )
  }

  seek(position: number): void {
    const at = Math.max(0, Math.min(this.archive.length.peek(), position))
    this.asked.value = at
    this.wind(at, null)
  }

  visit({ instant, id }: Version): void {
    this.wind(instant, id)
  }

  /** Makes the maze on show the room's maze again, as one edit. */
  restore(): void {
    const { notices } = this.editor
    void notices.attempt('Could not restore this maze.', async () => {
      const maze = await this.reader.pack()
      this.leave()
      if (replaceMaze(this.editor, maze)) notices.hint('Restored for everyone. Undo takes it back.')
    })
  }

  /** Goes back to now. */
  leave(): void {
    this.reader.stop()
    batch(() => {
      this.shown.value = null
      this.asked.value = null
      this.versionId.value = null
      this.isWinding.value = false
      this.isInPast.value = false
    })
  }

  /** Returns the host link of a new room that holds the maze on show. */
  async copyToNewRoom(): Promise<string> {
    return createRoom(await this.reader.file())
  }

  private wind(to: number | Instant, versionId: string | null): void {
    const turn = ++this.turn
    batch(() => {
      this.isInPast.value = true
      this.isWinding.value = true
      this.versionId.value = versionId
    })
    void this.newest.run(async () => {
      if (!this.isInPast.peek()) return
      const moment = await this.reader.wind(this.archive.history.peek()?.epochs ?? [], to)
      const isLarge = moment.maze.cells.length > MOST_CELLS_SOLVED_FIRST
      if (isLarge) this.show({ ...moment, route: undefined }, turn)
      // While scrubbing a large maze, only the moment where it stops is solved.
      if (isLarge && turn !== this.turn) return
      this.show({ ...moment, route: await this.reader.solve() }, turn)
    })
  }

  private show(shown: Shown, turn: number): void {
    batch(() => {
      this.shown.value = shown

      if (turn !== this.turn) return
      this.asked.value = shown.position
      this.isWinding.value = false
    })
  }

  private giveUp(error: unknown): void {
    this.editor.notices.fail('Could not show that moment.', error)
    this.failures.send()
    this.versionId.value = null
    const shown = this.shown.peek()
    if (shown) this.show(shown, this.turn)
    else this.leave()
  }
}
