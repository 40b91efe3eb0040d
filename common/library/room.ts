// The entry point `mazeroom/room`.

import { effect } from '@preact/signals-core'
import type { Change } from '../document/change.ts'
import { MazeError, oneOf } from '../maze/error.ts'
import type { Maze as Model } from '../maze/maze.ts'
import { reasonNotToEdit } from '../protocol/rules.ts'
import { Channel } from '../session/channel.ts'
import { type Joined, joinByLink, refusalOf } from '../session/script.ts'
import { type ChangingMaze, Editable } from './editable.ts'
import type { Maze } from './maze.ts'
import { REFUSED_EDIT, Saving } from './saving.ts'

export interface ConnectOptions {
  /** What the others in the room see. The default is `Script`. */
  readonly name?: string
}

export interface RoomEvents {
  /** The maze has changed. Changes that arrive together are told once. */
  change(maze: Maze): void
  /** The room has shut this connection out, or with null, `close` was called. */
  close(error: MazeError | null): void
}

/** A room's maze. An edit shows in `maze` at once, and its promise resolves once it is saved. */
export interface Room extends Editable<Promise<void>> {
  /** Whether the link and the host's rules allow edits now. */
  readonly canEdit: boolean
  /** While it is false, edits wait for the connection to return. */
  readonly isOnline: boolean
  /** Returns the function that stops listening. */
  on<Name extends keyof RoomEvents>(name: Name, listener: RoomEvents[Name]): () => void
  /** Takes back the last edit that was made through this object. */
  undo(): Promise<void>
  redo(): Promise<void>
  /** Leaves the room, so that the process can end. Await the edits first. */
  close(): void
}

/** Joins a room with the rights of its link. It rejects with a `MazeError` that says why it cannot. */
export async function connect(link: string, options: ConnectOptions = {}): Promise<Room> {
  return new JoinedRoom(await joinByLink(`${link}`, { name: options.name ?? 'Script' }))
}

const CLOSED = 'The room has been closed.'

class JoinedRoom extends Editable<Promise<void>> implements Room {
  readonly #joined: Joined
  readonly #saving: Saving
  readonly #changes = new Channel<void>()
  readonly #closings = new Channel<MazeError | null>()
  readonly #subscriptions: (() => void)[]
  #isChangeDue = false
  #closedBecause: string | null = null

  constructor(joined: Joined) {
    super()
    this.#joined = joined
    this.#saving = new Saving(joined)
    // Listeners run apart from the session, so that one that edits or throws cannot upset it.
    this.#subscriptions = [
      joined.shared.effects.listen(() => this.#tellOfChange()),
      effect(() => {
        const refusal = refusalOf(joined.session)
        if (refusal) queueMicrotask(() => this.#end(refusal))
      }),
    ]
  }

  get canEdit(): boolean {
    return this.#closedBecause === null && this.#joined.session.canEdit.peek()
  }

  get isOnline(): boolean {
    const state = this.#joined.session.connection.state.peek()
    return state === 'live' || state === 'joining'
  }

  on<Name extends keyof RoomEvents>(name: Name, listener: RoomEvents[Name]): () => void {
    return oneOf(['change', 'close'], name, 'event') === 'change'
      ? this.#changes.listen(() => (listener as RoomEvents['change'])(this.maze))
      : this.#closings.listen(listener as RoomEvents['close'])
  }

  undo(): Promise<void> {
    return this.#write(() => this.#joined.shared.undo())
  }

  redo(): Promise<void> {
    return this.#write(() => this.#joined.shared.redo())
  }

  close(): void {
    this.#end(null)
  }

  protected get current(): ChangingMaze {
    const { maze, revisions } = this.#joined.shared
    return { maze: maze.peek(), revisions }
  }

  protected apply(make: (maze: Model) => Change | null): Promise<void> {
    return this.#write(() => this.#joined.shared.edit(make(this.current.maze)))
  }

  async #write(makeEdit: () => void): Promise<void> {
    const { session, shared } = this.#joined
    if (this.#closedBecause !== null) throw new MazeError(this.#closedBecause)
    if (!this.canEdit) {
      const role = session.access.peek()?.role ?? 'view'
      throw new MazeError(REFUSED_EDIT[reasonNotToEdit(session.rules.peek(), role)])
    }
    makeEdit()
    const last = shared.unsaved.at(-1)
    if (last) await this.#saving.of(last)
  }

  #tellOfChange(): void {
    if (this.#isChangeDue) return
    this.#isChangeDue = true
    queueMicrotask(() => {
      this.#isChangeDue = false
      if (this.#closedBecause === null) this.#changes.send()
    })
  }

  #end(error: MazeError | null): void {
    if (this.#closedBecause !== null) return
    this.#closedBecause = error?.message ?? CLOSED
    for (const stop of this.#subscriptions) stop()
    this.#joined.session.close()
    this.#saving.end(this.#closedBecause)
    this.#closings.send(error)
  }
}
