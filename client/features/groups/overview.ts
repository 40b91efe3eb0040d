import { computed, type Signal, signal } from '@preact/signals'
import { inflateSync } from 'fflate'
import { decodeAny, encodeAny } from 'lib0/buffer'
import { Replica } from '../../../common/document/replica.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import type { GroupNews, GroupProgress } from '../../../common/protocol/groups.ts'
import type { OverviewNews } from '../../../common/protocol/requests.ts'
import { findRoute, type Route } from '../../../common/solve/route.ts'
import type { SessionReader } from '../../editor/dispatch.ts'
import { stateContext } from '../../widgets/state-context.tsx'
import { poll } from './polling.ts'

/** After working this long the page gets a turn, so that many large mazes do not freeze it. */
const SLICE_MS = 10

/** The maze is valid until the next one takes its place. */
export interface SolvedMaze {
  readonly maze: Maze
  readonly route: Route | null
}

/** One group, as far as the overview knows it. Each signal changes only when what it holds does. */
export class WatchedGroup {
  readonly details: Signal<Pick<GroupNews, 'rules' | 'people'>>
  /** Null while the maze is too large. */
  readonly solved = signal<SolvedMaze | null>(null)
  private replica: Replica | null = null

  constructor(
    readonly number: number,
    { rules, people }: GroupNews,
  ) {
    this.details = signal({ rules, people })
  }

  get progress(): GroupProgress {
    return this.replica ? [{ number: this.number, ...this.replica.progress() }] : []
  }

  take({ epoch, rules, people, edits }: GroupNews): void {
    const details = { rules, people }
    if (JSON.stringify(details) !== JSON.stringify(this.details.peek()))
      this.details.value = details
    if (edits === null) return
    if (edits === 'too-large') this.replica = null
    // No edit is ever made in lane 0.
    else if (edits.whole) this.replica = new Replica({ ...edits, epoch, lane: 0, author: '' })
    else this.replica?.receive(edits.update)
    const maze = this.replica?.maze
    this.solved.value = maze ? { maze, route: findRoute(maze) } : null
  }
}

/** The groups' mazes and people, which the main room's own connection asks for. */
export class Overview {
  /** Null until the server has answered. */
  readonly groups = signal<readonly WatchedGroup[] | null>(null)
  /** Why what is shown may be out of date, or null while it is live. */
  readonly trouble = computed(() =>
    this.session.saveState.value === 'offline' ? 'There is no connection.' : this.failure.value,
  )
  readonly peopleCount = computed(() => {
    const people = this.groups.value?.flatMap(({ details }) => details.value.people)
    return new Set(people?.map(({ author }) => author)).size
  })
  private readonly failure = signal<string | null>(null)

  constructor(private readonly session: SessionReader) {}

  /** Keeps the groups up to date until the function returned is called. */
  follow(pauseMs: number): () => void {
    const stop = poll(
      this.session,
      pauseMs,
      (stopped) => this.update(stopped),
      ({ message }) => {
        this.failure.value = message
      },
    )
    return () => {
      stop()
      this.groups.value = null
    }
  }

  private async update(stopped: AbortSignal): Promise<void> {
    const before = this.groups.peek()
    const progress = before?.flatMap((group) => group.progress) ?? []
    const answer = await this.session.request('overview', encodeAny(progress))
    const all: OverviewNews = decodeAny(inflateSync(answer))
    const groups: WatchedGroup[] = []
    let sliceEnd = performance.now() + SLICE_MS
    const unread: number[] = []
    for (const news of all) {
      const known = before?.find(({ number }) => number === news.number)
      if ('failure' in news) {
        if (news.failure !== 'no-group') unread.push(news.number)
        if (news.failure !== 'no-group' && known) groups.push(known)
        continue
      }
      const group = known ?? new WatchedGroup(news.number, news)
      group.take(news)
      groups.push(group)
      if (performance.now() < sliceEnd) continue
      await new Promise((resolve) => setTimeout(resolve))
      sliceEnd = performance.now() + SLICE_MS
    }
    if (stopped.aborted) return
    this.failure.value =
      unread.length > 0 ? `The server cannot read group ${unread.join(', ')} just now.` : null
    const isSame = before?.length === groups.length && groups.every((one, at) => one === before[at])
    if (!isSame) this.groups.value = groups
  }
}

export const [useOverview, withOverview] = stateContext<Overview>()
