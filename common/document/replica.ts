import { type Area, wholeArea } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { addWeight, NO_WEIGHT, outweighs, PUSH_LIMIT } from './budget.ts'
import { type PackedMaze, packMaze } from './change.ts'
import { type EpochStart, MazeDocument } from './document.ts'
import {
  clockStep,
  type Edit,
  type EditName,
  type Entry,
  editKey,
  isChange,
  isSwitch,
  reshapes,
} from './edit.ts'
import { Fold } from './fold.ts'
import { needsItsShape, type UnsavedEdit } from './reshaping.ts'
import { checksumOf, type Turn } from './turn.ts'

/** What a peer already has. */
export interface Progress {
  readonly epoch: string
  readonly vector: Uint8Array
}

/** A saved document, and where its holder appends to it. */
export interface Snapshot {
  readonly epoch: string
  readonly update: Uint8Array
  /** The lane for this connection's edits, and the author id that is its first element. */
  readonly lane: number
  readonly author: string
}

/** The server's answer to a `Progress`. */
export interface CatchUp extends Snapshot {
  /** Whether `update` is the whole document, to be taken instead of what the peer has. */
  readonly whole: boolean
  /**
   * Whether the peer has seen edits as saved that the server no longer has, as after a restore from
   * a backup. Its maze is then the only copy: offer to keep it before taking this answer.
   */
  readonly lost: boolean
  /** The highest `n` that is saved, for each tab that the peer asked about. */
  readonly saved: Readonly<Record<string, number>>
}

export function isSavedIn({ saved }: CatchUp, { tab, n }: EditName): boolean {
  return n <= (saved[tab] ?? 0)
}

/** What one step did to the maze. */
export interface Effect {
  /** The edits that caused it. Usually this peer had not seen them before. */
  readonly entries: readonly Entry[]
  /** Together they hold every cell that may have changed. */
  readonly areas: readonly Area[]
  /** Whether other edits that this peer has not seen came already folded into a base. */
  readonly hasGap?: boolean
  /** The maze as it was, if the step has changed the shape under unsaved edits. */
  readonly drawnOn?: PackedMaze
}

/** An update that appends edits to the own lane, and the shape that they were all drawn on. */
export interface OutgoingPush {
  readonly update: Uint8Array
  readonly shape: string
}

type OwnLane = Omit<Snapshot, 'update'>

/**
 * A client's copy of a room: the saved document, with this client's unsaved edits on top.
 *
 * The unsaved edits are in a Yjs document of their own until the server sends them back. Nothing
 * can be taken out of a Yjs document, and this way the saved one never holds a refused edit.
 */
export class Replica {
  private saved = new MazeDocument()
  /** The base that a turn has made. Encoding it is left until `saved` is read, to keep the turn short. */
  private missingBase: EpochStart | null = null
  private outgoing = new MazeDocument()
  private fold: Fold
  private ownLane: OwnLane
  private pending: Entry[] = []
  /** The shape that each pending edit was drawn on. */
  private readonly shapes = new WeakMap<Edit, string>()
  /** How many of the pending edits have been handed out by `takePushes`. */
  private pushed = 0
  /** The highest saved clock. */
  private clock = 0

  constructor(first: Snapshot) {
    this.ownLane = first
    this.fold = this.startOver(first.update).fold
  }

  /** Valid until the next edit, local or remote. */
  get maze(): Maze {
    return this.fold.maze
  }

  get epoch(): string {
    return this.ownLane.epoch
  }

  get unsaved(): readonly Edit[] {
    return this.pending
  }

  get savedClock(): number {
    return this.clock
  }

  get shape(): string {
    return this.fold.shape
  }

  /** The shape that an unsaved edit was drawn on. For any other edit, the maze's present shape. */
  shapeUnder(edit: UnsavedEdit): string {
    return this.shapes.get(edit) ?? edit.shape ?? this.shape
  }

  /** Whether the last unsaved edit undoes or redoes a gesture that only the server can still replay. */
  get isReachingBack(): boolean {
    const last = this.pending.at(-1)
    if (!last || !isSwitch(last.action)) return false
    const { gesture } = last.action
    return !this.fold.findLast(({ tab, n }) => tab === last.tab && n === gesture)
  }

  progress(): Progress {
    return { epoch: this.ownLane.epoch, vector: this.wholeSaved().stateVector() }
  }

  /** The saved document, from which a new `Replica` can start without a connection. */
  snapshot(): Snapshot {
    const { epoch, lane, author } = this.ownLane
    return { epoch, update: this.wholeSaved().encode(), lane, author }
  }

  /** Applies a local edit at once. */
  add(edit: UnsavedEdit): Effect {
    const entries = [this.stamp(edit)]
    return { entries, areas: this.fold.update(entries) }
  }

  /** The updates that carry the edits added since the last call, `catchUp` or `turn`. */
  takePushes(): OutgoingPush[] {
    const runs: Entry[][] = []
    let weight = NO_WEIGHT
    for (const entry of this.pending.slice(this.pushed)) {
      weight = addWeight(weight, entry.action)
      const last = runs.at(-1)?.at(-1)
      // The server compares shapes only at the start of a push.
      const isSameShape =
        last && !reshapes(last.action) && this.shapeUnder(last) === this.shapeUnder(entry)
      if (!isSameShape || outweighs(weight, PUSH_LIMIT)) {
        runs.push([])
        weight = addWeight(NO_WEIGHT, entry.action)
      }
      runs[runs.length - 1].push(entry)
    }
    this.pushed = this.pending.length
    return runs.map((edits) => ({
      update: this.outgoing.append([{ ...this.ownLane, edits }]),
      shape: this.shapeUnder(edits[0]),
    }))
  }

  /** Takes an update from the server. Our own edits in it are thereby known to be saved. */
  receive(update: Uint8Array): Effect {
    const arrived = this.merge(update)
    const entries = arrived.filter((entry) => entry.lane !== this.ownLane.lane)
    const confirmed = arrived.length - entries.length
    this.pending.splice(0, confirmed)
    this.pushed -= confirmed
    const drawnOn = this.wouldUnsettle(entries) ? packMaze(this.maze) : undefined
    return { entries, areas: this.fold.update(entries), drawnOn }
  }

  /** Takes the answer to a join. Edits that are still unsaved get new clocks, after all others. */
  catchUp(answer: CatchUp): Effect {
    const known = this.clock
    const before = this.startLane(answer)
    const restamp = (): Entry[] =>
      before.filter((edit) => !isSavedIn(answer, edit)).map((edit) => this.stamp(edit))

    if (answer.whole) {
      const { fold, entries } = this.startOver(answer.update)
      const switched = this.findLastSwitch()
      this.fold = fold
      fold.update(restamp())
      const unseen = entries.filter(({ clock }) => clock > known)
      const isNext = ({ clock, action }: Entry): boolean => clock === known + clockStep(action)
      const hasGap = this.clock > known && !unseen.some(isNext)
      if (unseen.length === 0 && switched) unseen.push(switched)
      return { entries: unseen, areas: [wholeArea(this.maze)], hasGap }
    }
    const entries = this.merge(answer.update)
    return { entries, areas: this.fold.update([...entries, ...restamp()], before) }
  }

  /**
   * Moves to the next epoch. The server has dropped the unsaved edits, so they go out again.
   * If the checksum differs, `epoch` does not change, and the caller must join again.
   */
  turn(turn: Turn): Effect {
    const { epoch, shapedBy, correction, checksum } = turn
    const removed = this.fold.update([], this.pending)
    const switched = correction && this.findLastSwitch()
    const { maze, tail, areas } = this.fold.rebase(turn)
    const start = { maze, tail, clock: this.clock, shapedBy }
    const isRight = checksumOf(start) === checksum
    if (isRight) {
      this.saved = new MazeDocument()
      this.missingBase = start
    }
    const { lane, author } = this.ownLane
    const before = this.startLane({ epoch: isRight ? epoch : this.epoch, lane, author })
    const added = this.fold.update(before.map((edit) => this.stamp(edit)))
    return { entries: switched ? [switched] : [], areas: [...removed, ...areas, ...added] }
  }

  /** Gives up one unsaved edit, or all. That leaves a hole in the lane, so join again afterwards. */
  dropUnsaved(only?: EditName): Effect {
    const isDropped = ({ tab, n }: Edit): boolean => !only || (tab === only.tab && n === only.n)
    const areas = this.fold.update([], this.pending.filter(isDropped))
    this.pending = this.pending.filter((edit) => !isDropped(edit))
    this.pushed = 0
    return { entries: [], areas }
  }

  /** An undo or revert that has reached into the archive shows only with the next base. */
  private findLastSwitch(): Entry | undefined {
    return this.fold.findLast(({ action }) => !isChange(action))
  }

  /** Whether the entries change the shape under a pending edit, which another tab has not just saved. */
  private wouldUnsettle(entries: readonly Entry[]): boolean {
    if (this.pending.length === 0 || !this.fold.wouldReshape(entries)) return false
    const saved = new Set(entries.map(editKey))
    return this.pending.some((edit) => needsItsShape(edit) && !saved.has(editKey(edit)))
  }

  /** Begins an empty lane, and returns the edits that were pending in the old one. */
  private startLane(ownLane: OwnLane): Entry[] {
    const { pending } = this
    this.ownLane = ownLane
    this.outgoing = new MazeDocument()
    this.pending = []
    this.pushed = 0
    return pending
  }

  private startOver(update: Uint8Array): { fold: Fold; entries: Entry[] } {
    this.saved = new MazeDocument()
    this.missingBase = null
    this.clock = 0
    const inLanes = this.merge(update)
    const base = this.saved.readBase()
    this.clock = Math.max(this.clock, base.clock)
    const fold = new Fold(base.maze, base.shapedBy)
    const entries = [...base.tail, ...inLanes]
    fold.update(entries)
    return { fold, entries }
  }

  private wholeSaved(): MazeDocument {
    if (this.missingBase) this.saved.merge([MazeDocument.encodeBase(this.missingBase)])
    this.missingBase = null
    return this.saved
  }

  private merge(update: Uint8Array): Entry[] {
    const entries = this.saved.merge([update])
    for (const { clock } of entries) this.clock = Math.max(this.clock, clock)
    return entries
  }

  /** Makes an edit pending, with a clock after everything that is saved or pending. */
  private stamp(edit: UnsavedEdit): Entry {
    const { tab, n, gesture, time, action } = edit
    const { lane, author } = this.ownLane
    const clock = Math.max(this.clock, this.pending.at(-1)?.clock ?? 0) + clockStep(action)
    const entry = { tab, n, gesture, time, action, clock, lane, author }
    this.shapes.set(entry, this.shapeUnder(edit))
    this.pending.push(entry)
    return entry
  }
}
