import { batch, type Signal, signal } from '@preact/signals-core'
import type { Change } from '../document/change.ts'
import type { Edit, EditName } from '../document/edit.ts'
import { Pen } from '../document/pen.ts'
import { type CatchUp, type Effect, type Progress, Replica } from '../document/replica.ts'
import type { Turn } from '../document/turn.ts'
import { wholeArea } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { randomId } from '../random-id.ts'
import { Channel } from './channel.ts'
import { RevisionLog } from './revisions.ts'

/** The room's maze as the page sees it: something to watch, draw on and undo. */
export class SharedMaze {
  /** A new object after every change. Its cells may be written by the next one, so do not keep it. */
  readonly maze: Signal<Maze>
  readonly unsavedCount = signal(0)
  readonly canUndo = signal(false)
  readonly canRedo = signal(false)
  /** Sent after `maze` has its new value, and before anything that watches the signal runs. */
  readonly effects = new Channel<Effect>()
  /** Each edit that is made here, as soon as `takePushes` has it and before the page is repainted. */
  readonly ownEdits = new Channel<Edit>()
  private readonly replica: Replica
  private readonly revisions = new RevisionLog()
  readonly author: string
  private pen: Pen
  /** The pen that was put down when edits were last given up. It still knows how to undo them. */
  private formerPen: Pen | null = null
  /** The highest `n` of each tab that has been among the unsaved edits. */
  private readonly held = new Map<string, number>()

  constructor(first: CatchUp) {
    this.replica = new Replica(first)
    this.revisions.note(this.replica.maze, [])
    this.maze = signal(this.replica.maze)
    this.author = first.author
    this.pen = this.newPen()
  }

  get epoch(): string {
    return this.replica.epoch
  }

  get unsaved(): readonly Edit[] {
    return this.replica.unsaved
  }

  get isReachingBack(): boolean {
    return this.replica.isReachingBack
  }

  get undoDisturbsOthers(): boolean {
    return this.pen.undoDisturbsOthers
  }

  get redoDisturbsOthers(): boolean {
    return this.pen.redoDisturbsOthers
  }

  /** It can be watched like a signal. */
  isUnsaved({ tab, n }: EditName): boolean {
    return this.unsavedCount.value > 0 && this.unsaved.some((one) => one.tab === tab && one.n === n)
  }

  /** Adds to the gesture under way. It stays one undo step until `lift` or `cancel`. */
  draw(change: Change | null): void {
    if (change) this.withPen((pen) => pen.draw(change))
  }

  lift(): void {
    this.withPen((pen) => pen.lift())
  }

  cancel(): void {
    this.withPen((pen) => pen.cancel())
  }

  /** Makes the changes as one whole gesture. */
  edit(...changes: readonly (Change | null)[]): void {
    batch(() => {
      this.lift()
      for (const change of changes) this.draw(change)
      this.lift()
    })
  }

  /** Takes back all that one author has drawn, as one gesture. The server lets only the host. */
  revert(author: string): void {
    this.withPen((pen) => {
      pen.lift()
      pen.draw({ type: 'revert', author })
      pen.lift()
    })
  }

  undo(): void {
    this.withPen((pen) => pen.undo())
  }

  redo(): void {
    this.withPen((pen) => pen.redo())
  }

  progress(): Progress {
    return this.replica.progress()
  }

  snapshot(): CatchUp {
    return this.replica.snapshot()
  }

  takePushes(): Uint8Array[] {
    return this.replica.takePushes()
  }

  receive(update: Uint8Array): void {
    this.publish(this.replica.receive(update))
  }

  turn(turn: Turn): void {
    this.publish(this.replica.turn(turn))
  }

  catchUp(answer: CatchUp): void {
    this.publish(this.replica.catchUp(answer))
  }

  /** Takes on edits of other tabs, but none that it has held before. Returns whether any were new. */
  adopt(edits: readonly Edit[]): boolean {
    const news = edits.filter(({ tab, n }) => n > (this.held.get(tab) ?? 0))
    this.addAll(news)
    return news.length > 0
  }

  /** Gives up an undo, redo or revert that reaches too far back. Earlier ones would as well. */
  dropSwitch(edit: EditName): void {
    this.withPen((pen) => pen.forget())
    this.publish(this.replica.dropUnsaved(edit))
  }

  /**
   * Gives up the unsaved edits. Later ones get a new tab name: the server refuses an `n`
   * below one that it has saved, and these may yet be resumed.
   */
  dropUnsaved(): void {
    this.formerPen = this.pen
    this.takeUp(this.newPen())
    this.publish(this.replica.dropUnsaved())
  }

  /** Takes on edits that were given up. */
  resume(edits: readonly Edit[]): void {
    const pending = new Map(this.unsaved.map(({ tab, n }) => [tab, n]))
    this.addAll(edits.filter(({ tab, n }) => n > (pending.get(tab) ?? 0)))
    const { formerPen } = this
    if (!formerPen || !edits.some(({ tab }) => tab === formerPen.tab)) return
    formerPen.lift()
    this.takeUp(formerPen)
  }

  private newPen(): Pen {
    return new Pen(randomId(10), (edit) => {
      const effect = this.add(edit)
      this.ownEdits.send(edit)
      this.publish(effect)
    })
  }

  private takeUp(pen: Pen): void {
    this.pen = pen
    this.canUndo.value = pen.canUndo
    this.canRedo.value = pen.canRedo
  }

  private add(edit: Edit): Effect {
    this.held.set(edit.tab, Math.max(edit.n, this.held.get(edit.tab) ?? 0))
    return this.replica.add(edit)
  }

  private addAll(edits: readonly Edit[]): void {
    if (edits.length === 0) return
    const entries = edits.flatMap((edit) => this.add(edit).entries)
    this.publish({ entries, areas: [wholeArea(this.replica.maze)] })
  }

  private withPen(use: (pen: Pen) => void): void {
    batch(() => {
      use(this.pen)
      this.takeUp(this.pen)
    })
  }

  private publish(effect: Effect): void {
    batch(() => {
      this.unsavedCount.value = this.replica.unsaved.length
      if (this.replica.maze === this.maze.peek()) return
      this.pen.witness(effect.entries)
      this.revisions.note(this.replica.maze, effect.areas)
      this.maze.value = this.replica.maze
      this.effects.send(effect)
    })
  }
}
