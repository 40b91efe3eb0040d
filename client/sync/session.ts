import { batch, computed, signal } from '@preact/signals'
import { fromBase64 } from 'lib0/buffer'
import type { EditName } from '../../common/document/edit.ts'
import type { Area } from '../../common/maze/geometry.ts'
import type { Profile } from '../../common/profile.ts'
import {
  type Frame,
  type KnownKeys,
  mayEdit,
  OPEN_RULES,
  type Person,
  type RejoinReason,
  type Role,
  type Rules,
  type Welcome,
} from '../../common/protocol.ts'
import { randomId } from '../../common/random-id.ts'
import { Channel } from '../channel.ts'
import { type Answered, type Asked, Connection, type RequestName } from './connection.ts'
import { People } from './people.ts'
import { SharedMaze } from './shared-maze.ts'

export interface SessionOptions {
  readonly origin: string
  readonly room: string
  readonly key: string
  readonly secret: string
  readonly profile: Profile
}

export interface Access {
  readonly role: Role
  readonly keys: KnownKeys
  readonly author: string
}

export type SaveState = 'saved' | 'saving' | 'offline' | 'view-only'

/** One tab's stay in one room. It needs no DOM. */
export class Session {
  readonly connection: Connection
  readonly people = new People((presence) => this.connection.sendPresence(presence))
  /** Null until the server has first answered. */
  readonly shared = signal<SharedMaze | null>(null)
  readonly access = signal<Access | null>(null)
  readonly rules = signal<Rules>(OPEN_RULES)
  readonly canEdit = computed(() => {
    const access = this.access.value
    return access !== null && mayEdit(this.rules.value, access.role, access.author)
  })
  /** Every frame, after the maze, the people and the rules have taken it in. */
  readonly frames = new Channel<Frame>()
  /** A host, other than this tab, brings everyone to a view. */
  readonly summons = new Channel<{ person: Person; view: Area }>()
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
      onKeys: (keys) => this.onKeys(keys),
      onSentBack: (reason, edit) => this.onSentBack(reason, edit),
    })
    this.connection.state.subscribe((state) => {
      if (state === 'offline') this.people.clear()
    })
  }

  setProfile(profile: Profile): void {
    this.profile = profile
    this.connection.sendProfile(profile)
  }

  /** Rejects with a `RequestError` when there is no connection, or when the server says no. */
  request<Name extends RequestName>(name: Name, asked: Asked<Name>): Promise<Answered<Name>> {
    return this.connection.request(name, asked)
  }

  private onWelcome(welcome: Welcome): void {
    batch(() => {
      const shared = this.shared.peek()
      if (shared) shared.catchUp(welcome)
      else this.shared.value = new SharedMaze(welcome, this.tab, () => this.push())
      this.access.value = { role: welcome.role, keys: welcome.keys, author: welcome.author }
      this.rules.value = welcome.rules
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
      if (frame.rules) this.rules.value = frame.rules
    })
    const person =
      frame.summons && this.people.others.peek().find(({ id }) => id === frame.summons?.person)
    if (frame.summons && person) this.summons.send({ person, view: frame.summons.view })
    this.frames.send(frame)
  }

  private onKeys(keys: KnownKeys): void {
    const access = this.access.peek()
    if (access) this.access.value = { ...access, keys }
  }

  private onSentBack(reason: RejoinReason, edit?: EditName): void {
    if (['new-epoch', 'out-of-step', 'storage', 'too-fast'].includes(reason)) return
    this.shared.peek()?.dropUnsaved(edit)
    this.editsRefused.send()
  }

  private push(): void {
    if (!this.connection.isLive) return
    for (const update of this.shared.peek()?.takePushes() ?? []) this.connection.push(update)
  }
}
