import { batch, computed, signal } from '@preact/signals'
import { fromBase64 } from 'lib0/buffer'
import type { Profile } from '../../common/profile.ts'
import type { Frame, KnownKeys, RejoinReason, Role, Welcome } from '../../common/protocol.ts'
import { randomId } from '../../common/random-id.ts'
import { Channel } from '../channel.ts'
import { Connection } from './connection.ts'
import { People } from './people.ts'
import { SharedMaze } from './shared-maze.ts'

export interface SessionOptions {
  readonly origin: string
  readonly room: string
  readonly key: string
  readonly secret: string
  readonly profile: Profile
}

export type SaveState = 'saved' | 'saving' | 'offline' | 'view-only'

/** One tab's stay in one room. It needs no DOM. */
export class Session {
  readonly connection: Connection
  readonly people = new People((presence) => this.connection.sendPresence(presence))
  /** Null until the server has first answered. */
  readonly shared = signal<SharedMaze | null>(null)
  readonly access = signal<{ role: Role; keys: KnownKeys } | null>(null)
  readonly canEdit = computed(() => (this.access.value?.role ?? 'view') !== 'view')
  /** The server has refused this tab's unsaved edits for good. */
  readonly editsRefused = new Channel<void>()
  readonly saveState = computed((): SaveState => {
    const state = this.connection.state.value
    if (state !== 'live' && state !== 'joining') return 'offline'
    if (!this.canEdit.value) return 'view-only'
    return this.shared.value?.unsavedCount.value ? 'saving' : 'saved'
  })
  private readonly tab = randomId(10)
  private profile: Profile

  constructor(readonly options: SessionOptions) {
    const { origin, room, key, secret } = options
    this.profile = options.profile
    this.connection = new Connection(origin, {
      request: () => {
        const progress = this.shared.peek()?.progress() ?? null
        return { room, key, secret, profile: this.profile, progress, tabs: [this.tab] }
      },
      onWelcome: (welcome) => this.onWelcome(welcome),
      onFrame: (frame) => this.onFrame(frame),
      onSentBack: (reason) => this.onSentBack(reason),
    })
    this.connection.state.subscribe((state) => {
      if (state === 'offline') this.people.clear()
    })
  }

  setProfile(profile: Profile): void {
    this.profile = profile
    this.connection.sendProfile(profile)
  }

  private onWelcome(welcome: Welcome): void {
    batch(() => {
      const shared = this.shared.peek()
      if (shared) shared.catchUp(welcome)
      else this.shared.value = new SharedMaze(welcome, this.tab, () => this.push())
      this.access.value = { role: welcome.role, keys: welcome.keys }
      this.people.welcome(welcome)
      // Asking for the same colour again keeps it across a reconnect.
      this.profile = { ...this.profile, colour: this.people.me.peek()?.colour ?? null }
      this.push()
    })
  }

  private onFrame(frame: Frame): void {
    batch(() => {
      this.people.receive(frame)
      if (frame.update) this.shared.peek()?.receive(fromBase64(frame.update))
    })
  }

  private onSentBack(reason: RejoinReason): void {
    if (reason !== 'invalid' && reason !== 'forbidden') return
    this.shared.peek()?.dropUnsaved()
    this.editsRefused.send()
  }

  private push(): void {
    if (!this.connection.isLive) return
    for (const update of this.shared.peek()?.takePushes() ?? []) this.connection.push(update)
  }
}
