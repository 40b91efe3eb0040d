import { batch, type Signal, signal } from '@preact/signals'
import type { Change } from '../../common/document/change.ts'
import type { EditName } from '../../common/document/edit.ts'
import { Pen } from '../../common/document/pen.ts'
import { type CatchUp, type Effect, type Progress, Replica } from '../../common/document/replica.ts'
import type { Maze } from '../../common/maze/maze.ts'
import { Channel } from '../channel.ts'

/** The room's maze as the page sees it: something to watch, draw on and undo. */
export class SharedMaze {
  /** A new object after every change. Its cells may be written by the next one, so do not keep it. */
  readonly maze: Signal<Maze>
  readonly unsavedCount = signal(0)
  readonly canUndo = signal(false)
  readonly canRedo = signal(false)
  /** Sent after `maze` has its new value, and before anything that watches the signal runs. */
  readonly effects = new Channel<Effect>()
  private readonly replica: Replica
  private readonly pen: Pen

  /** `onEdit` is called when there are pushes to take. */
  constructor(first: CatchUp, tab: string, onEdit: () => void) {
    this.replica = new Replica(first)
    this.maze = signal(this.replica.maze)
    this.pen = new Pen(tab, (edit) => {
      const effect = this.replica.add(edit)
      onEdit()
      this.publish(effect)
    })
  }

  get undoDisturbsOthers(): boolean {
    return this.pen.undoDisturbsOthers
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

  takePushes(): Uint8Array[] {
    return this.replica.takePushes()
  }

  receive(update: Uint8Array): void {
    this.publish(this.replica.receive(update))
  }

  catchUp(answer: CatchUp): void {
    this.publish(this.replica.catchUp(answer))
  }

  dropUnsaved(only?: EditName): void {
    this.withPen((pen) => pen.forget())
    this.publish(this.replica.dropUnsaved(only))
  }

  private withPen(use: (pen: Pen) => void): void {
    batch(() => {
      use(this.pen)
      this.canUndo.value = this.pen.canUndo
      this.canRedo.value = this.pen.canRedo
    })
  }

  private publish(effect: Effect): void {
    batch(() => {
      this.unsavedCount.value = this.replica.unsaved.length
      if (this.replica.maze === this.maze.peek()) return
      this.pen.witness(effect.entries)
      this.maze.value = this.replica.maze
      this.effects.send(effect)
    })
  }
}
