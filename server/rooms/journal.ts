import { randomInt } from 'node:crypto'
import type { Budget, Weight } from '../../common/document/budget.ts'
import { type Append, MazeDocument } from '../../common/document/document.ts'
import { Ledger } from '../../common/document/ledger.ts'
import { readPush } from '../../common/document/push.ts'
import type { CatchUp, Progress } from '../../common/document/replica.ts'
import { randomId } from '../../common/random-id.ts'
import type { EpochName, NewEpoch, Store, StoredRoom, TabMark } from '../storage/store.ts'

export interface JournalServices {
  readonly store: Store
  readonly budget: Budget
  /** `nextEpoch` from common/document, run where it holds up no other room. */
  nextEpoch(recent: Uint8Array[], tail: Weight, fromBeginning: boolean): Promise<Uint8Array | null>
}

export function nameEpoch(number: number, founding: Uint8Array): NewEpoch {
  return { number, id: randomId(12), founding }
}

/**
 * A room's edits, in memory and in storage. Its methods must not overlap, and after one has rejected
 * memory may be ahead of storage: throw the journal away and load the room again.
 */
export class Journal {
  private epoch: EpochName
  private document = new MazeDocument()
  private ledger: Ledger
  /** The tab marks used in this epoch, admitted edits included. */
  private readonly marks = new Map<string, number>()
  private admitted: Append[] = []

  constructor(
    private readonly room: string,
    stored: StoredRoom,
    private readonly services: JournalServices,
  ) {
    this.epoch = stored.epoch
    this.ledger = this.open(stored.updates)
  }

  get needsNewEpoch(): boolean {
    return this.ledger.needsNewEpoch(this.services.budget)
  }

  /** The current epoch as one update. */
  encode(): Uint8Array {
    return this.document.encode()
  }

  /** Brings a peer into step, and gives it a lane. */
  async catchUp(
    author: string,
    progress: Progress | null,
    tabs: readonly string[],
  ): Promise<CatchUp> {
    const missing =
      progress?.epoch === this.epoch.id ? this.document.encodeSince(progress.vector) : null
    const saved = new Map<string, number>()
    for (const tab of tabs) saved.set(tab, await this.markOf(author, tab))
    return {
      epoch: this.epoch.id,
      update: missing ?? this.encode(),
      whole: missing === null,
      lost: progress?.epoch === this.epoch.id && missing === null,
      lane: this.unusedLane(),
      author,
      saved: Object.fromEntries(saved),
    }
  }

  /** Checks a push and holds it for the next `commit`. Returns the objection, if there is one. */
  async admit(
    author: string,
    lane: number,
    update: Uint8Array,
  ): Promise<'invalid' | 'out-of-step' | null> {
    const push = readPush(update, lane)
    if (!push) return 'invalid'
    if (!this.ledger.admits(lane, push)) return 'out-of-step'
    const reached = new Map<string, number>()
    for (const { tab, n } of push.edits) {
      // An earlier connection may have delivered the same edit after all.
      if (n <= (reached.get(tab) ?? (await this.markOf(author, tab)))) return 'out-of-step'
      reached.set(tab, n)
    }
    for (const [tab, n] of reached) this.marks.set(markKey(author, tab), n)
    for (const edit of push.edits) this.ledger.record({ ...edit, lane, author })
    this.admitted.push({ lane, author, edits: push.edits })
    return null
  }

  /** Stores everything admitted, and returns it as one update. */
  async commit(): Promise<Uint8Array | null> {
    const appends = this.admitted
    if (appends.length === 0) return null
    this.admitted = []
    const marks = new Map<string, TabMark>()
    for (const { author, edits } of appends) {
      for (const { tab, n } of edits) marks.set(markKey(author, tab), { author, tab, n })
    }
    const update = this.document.append(appends)
    await this.services.store.append(this.room, this.epoch.number, update, [...marks.values()])
    return update
  }

  async startEpoch(): Promise<void> {
    const { store, budget } = this.services
    const closing = this.encode()
    const recent = [closing]
    let oldest = this.epoch.number
    let founding = await this.services.nextEpoch(recent, budget.tail, oldest === 0)
    while (!founding) {
      // Doubling the reach keeps a very old undo linear in the length of the history.
      const reach = Math.max(0, oldest - recent.length)
      while (oldest > reach) recent.unshift(await store.readArchive(this.room, --oldest))
      founding = await this.services.nextEpoch(recent, budget.tail, oldest === 0)
    }
    const next = nameEpoch(this.epoch.number + 1, founding)
    await store.startEpoch(this.room, closing, next)
    this.epoch = { number: next.number, id: next.id }
    this.ledger = this.open([founding])
    this.marks.clear()
  }

  private open(updates: readonly Uint8Array[]): Ledger {
    this.document = new MazeDocument()
    const entries = this.document.merge(updates)
    return new Ledger(this.document.readBase(), entries)
  }

  private async markOf(author: string, tab: string): Promise<number> {
    const known = this.marks.get(markKey(author, tab))
    return known ?? this.services.store.readTabMark(this.room, author, tab)
  }

  private unusedLane(): number {
    const lane = randomInt(1, 2 ** 32)
    return this.ledger.hasLane(lane) ? this.unusedLane() : lane
  }
}

function markKey(author: string, tab: string): string {
  return `${author} ${tab}`
}
