import { batch, computed, effect, signal, untracked } from '@preact/signals'
import type { Instant } from '../../../common/document/timeline.ts'
import type { Version } from '../../../common/protocol/requests.ts'
import { Channel } from '../../../common/session/channel.ts'
import type { Route } from '../../../common/solve/route.ts'
import type { Workspace } from '../../editor/workspace.ts'
import { createRoom } from '../../rooms/links.ts'
import { Newest } from '../../workers/newest.ts'
import { Archive } from './archive.ts'
import { type PastMoment, Winder } from './winder.ts'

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
  readonly shown = signal<Shown | null>(null)
  /** Whether `shown` lags behind what was asked for. */
  readonly isWinding = signal(false)
  /** Where the slider stands. */
  readonly position = computed(() => this.asked.value ?? this.archive.length.value)
  /** The version that was chosen, until the timeline is moved. */
  readonly versionId = signal<string | null>(null)
  readonly failures = new Channel<void>()
  private readonly asked = signal<number | null>(null)
  private readonly winder: Winder
  private readonly newest = new Newest((error) => this.giveUp(error))
  /** Counts what is asked for, so that an answer can tell whether it is the last. */
  private turn = 0

  constructor(private readonly workspace: Workspace) {
    const { session, layout } = workspace
    this.archive = new Archive(session)
    this.winder = new Winder((epoch) => session.request('epoch', epoch))
    const isOffline = computed(() => session.connection.state.value === 'offline')
    const isAtPresent = computed(() => layout.isShowing('history') && !layout.isInPast.value)
    // In the past the timeline keeps its length, or the slider would creep under the pointer.
    effect(() => {
      if (!isAtPresent.value) return undefined
      return isOffline.value
        ? untracked(() => void this.archive.refresh())
        : untracked(() => this.archive.follow())
    })
    layout.isInPast.subscribe((isInPast) => isInPast || this.forget())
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
  restore(): Promise<void> {
    const { shared, layout, notices } = this.workspace
    return notices.attempt('Could not restore this maze.', async () => {
      const maze = await this.winder.pack()
      const title = maze.title || shared.maze.peek().title
      shared.edit({ type: 'replace', maze: { ...maze, title } })
      layout.leavePast()
      notices.hint('Restored for everyone. Undo takes it back.')
    })
  }

  /** Returns the host link of a new room that holds the maze on show. */
  async copyToNewRoom(): Promise<string> {
    return createRoom(await this.winder.file())
  }

  private wind(to: number | Instant, versionId: string | null): void {
    const turn = ++this.turn
    batch(() => {
      this.workspace.layout.isInPast.value = true
      this.isWinding.value = true
      this.versionId.value = versionId
    })
    void this.newest.run(async () => {
      if (!this.workspace.layout.isInPast.peek()) return
      const moment = await this.winder.wind(this.archive.history.peek()?.epochs ?? [], to)
      const isLarge = moment.maze.cells.length > MOST_CELLS_SOLVED_FIRST
      if (isLarge) this.show({ ...moment, route: undefined }, turn)
      // While scrubbing a large maze, only the moment where it stops is solved.
      if (isLarge && turn !== this.turn) return
      this.show({ ...moment, route: await this.winder.solve() }, turn)
    })
  }

  private show(shown: Shown, turn: number): void {
    batch(() => {
      this.shown.value = shown
      this.workspace.pastMaze.value = shown.maze
      if (turn !== this.turn) return
      this.asked.value = shown.position
      this.isWinding.value = false
    })
  }

  private forget(): void {
    this.winder.stop()
    batch(() => {
      this.shown.value = null
      this.asked.value = null
      this.versionId.value = null
      this.isWinding.value = false
      this.workspace.pastMaze.value = null
    })
  }

  private giveUp(error: unknown): void {
    const { layout, notices } = this.workspace
    // Leaving the past stops the worker, which is no fault.
    if (error instanceof DOMException && error.name === 'AbortError') return
    notices.fail('Could not show that moment.', error)
    this.failures.send()
    this.versionId.value = null
    const shown = this.shown.peek()
    if (shown) this.show(shown, this.turn)
    else layout.leavePast()
  }
}
