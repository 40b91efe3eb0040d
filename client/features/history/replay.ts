import { batch, computed, effect, signal, untracked } from '@preact/signals'
import { proxy } from 'comlink'
import { editKey } from '../../../common/document/edit.ts'
import type { EpochSummary, Instant } from '../../../common/document/timeline.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { applyPatch } from '../../../common/maze/patch.ts'
import type { Version } from '../../../common/protocol/requests.ts'
import { Channel } from '../../../common/session/channel.ts'
import { until } from '../../../common/session/until.ts'
import type { Route } from '../../../common/solve/route.ts'
import { replaceMaze } from '../../editor/commands.ts'
import type { Editor } from '../../editor/editor.ts'
import { createRoom } from '../../storage/links.ts'
import { LazyWorker } from '../../workers/lazy-worker.ts'
import { Newest } from '../../workers/newest.ts'
import type { HistoryApi, MomentPatch } from './history.worker.ts'
import workerUrl from './history.worker.ts?worker&url'
import { RoomHistory } from './room-history.ts'

export interface Shown extends Omit<MomentPatch, 'patch'> {
  /** Its cells are written by the next seek. */
  readonly maze: Maze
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
  readonly history: RoomHistory
  /** Whether a moment of the history stands in for the maze. */
  readonly isInPast = signal(false)
  readonly shown = signal<Shown | null>(null)
  /** Whether `shown` lags behind what was asked for. */
  readonly isSeeking = signal(false)
  /** Where the slider stands. */
  readonly position = computed(() => this.asked.value ?? this.history.length.value)
  /** The version that was chosen, until the timeline is moved. */
  readonly versionId = signal<string | null>(null)
  readonly failures = new Channel<void>()
  private readonly asked = signal<number | null>(null)
  private readonly worker: LazyWorker<HistoryApi>
  /** The epochs that the worker has, and the maze that its next patch fits. */
  private opened: { readonly epochs: readonly EpochSummary[]; maze: Maze | null } | null = null
  private readonly newest = new Newest((error) => this.giveUp(error))
  /** Counts what is asked for, so that an answer can tell whether it is the last. */
  private requestCount = 0

  constructor(private readonly editor: Editor) {
    const { session, layout } = editor
    this.history = new RoomHistory(session)
    this.worker = new LazyWorker(editor.lifetime.signal, workerUrl)
    const isOffline = computed(() => session.connection.state.value === 'offline')
    const isOpen = computed(() => editor.isShowing('History'))
    effect(() => {
      // In the past the timeline keeps its length, or the slider would creep under the pointer.
      if (this.isInPast.value) return untracked(() => this.history.pollVersions())
      if (!isOpen.value) return undefined
      return isOffline.value
        ? untracked(() => void this.history.refresh())
        : untracked(() => this.history.poll())
    })
    // The other tabs and the projector act on the present, so they show it.
    const needsPresent = computed(
      () => layout.isProjecting.value || (layout.isPanelOpen.value && !editor.isShowing('History')),
    )
    needsPresent.subscribe((needs) => needs && this.leave())
  }

  seek(position: number): void {
    const at = Math.max(0, Math.min(this.history.length.peek(), position))
    this.asked.value = at
    this.request(at, null)
  }

  visit({ instant, id }: Version): void {
    this.history.catchUp()
    this.request(instant, id)
  }

  /** Makes the maze on show the room's maze again, as one edit. The room keeps its title. */
  restore(): void {
    const { notices, shared, lifetime } = this.editor
    void notices.attempt('Could not restore this maze.', async () => {
      const maze = await this.worker.call((api) => api.pack())
      this.leave()
      const { title } = shared.maze.peek()
      if (!replaceMaze(this.editor, { ...maze, title })) return
      const [edit] = shared.unsaved.slice(-1)
      const settled = until(() => !shared.isUnsaved(edit), lifetime.signal)
      let undo = ' Undo takes it back.'
      const stop = shared.ownEdits.listen(() => (undo = ''))
      await notices.whileWaiting('Sending the restored maze to the room…', settled).finally(stop)
      // Meanwhile it may have been undone, or have become a draft.
      if (lifetime.signal.aborted || shared.replica.shape !== editKey(edit)) return
      const aside = maze.title && maze.title !== title ? ' The room keeps its title.' : ''
      notices.hint(`Restored for everyone.${aside}${undo}`)
    })
  }

  /** Goes back to now. */
  leave(): void {
    this.worker.stop()
    this.opened = null
    batch(() => {
      this.shown.value = null
      this.asked.value = null
      this.versionId.value = null
      this.isSeeking.value = false
      this.isInPast.value = false
    })
  }

  /** Returns a link that opens, as its host, a new room with the maze on show. */
  async copyToNewRoom(): Promise<string> {
    return createRoom(new Blob([(await this.worker.call((api) => api.write())).slice()]))
  }

  private request(to: number | Instant, versionId: string | null): void {
    const count = ++this.requestCount
    batch(() => {
      this.isInPast.value = true
      this.isSeeking.value = true
      this.versionId.value = versionId
    })
    void this.newest.run(async () => {
      if (!this.isInPast.peek()) return
      const moment = await this.fetch(to)
      const isLarge = moment.maze.cells.length > MOST_CELLS_SOLVED_FIRST
      if (isLarge) this.show({ ...moment, route: undefined }, count)
      // While scrubbing a large maze, only the moment where it stops is solved.
      if (isLarge && count !== this.requestCount) return
      this.show({ ...moment, route: await this.worker.call((api) => api.solve()) }, count)
    })
  }

  private async fetch(to: number | Instant): Promise<Omit<Shown, 'route'>> {
    const epochs = this.history.summary.peek()?.epochs ?? []
    const read = (epoch: number): Promise<Uint8Array> => this.editor.session.request('epoch', epoch)
    if (!this.worker.isRunning || epochs !== this.opened?.epochs) {
      await this.worker.call((api) => api.open(epochs, proxy(read)))
      this.opened = { epochs, maze: this.opened?.maze ?? null }
    }
    const { patch, ...moment } = await this.worker.call((api) => api.seek(to))
    this.opened.maze = applyPatch(this.opened.maze, patch)
    return { ...moment, maze: this.opened.maze }
  }

  private show(shown: Shown, count: number): void {
    batch(() => {
      this.shown.value = shown

      if (count !== this.requestCount) return
      this.asked.value = shown.position
      this.isSeeking.value = false
    })
  }

  private giveUp(error: unknown): void {
    this.editor.notices.fail('Could not show that moment.', error)
    this.failures.send()
    this.versionId.value = null
    const shown = this.shown.peek()
    if (shown) this.show(shown, this.requestCount)
    else this.leave()
  }
}
