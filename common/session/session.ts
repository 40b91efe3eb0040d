import { batch, computed, signal } from '@preact/signals-core'
import { fromBase64 } from 'lib0/buffer'
import type { Turn } from '../document/turn.ts'
import type { Area } from '../maze/geometry.ts'
import type { Frame, Welcome } from '../protocol/messages.ts'
import type { Person } from '../protocol/presence.ts'
import type { Profile } from '../protocol/profile.ts'
import type { KnownKeys, Role, Rules } from '../protocol/rules.ts'
import { mayEdit, OPEN_RULES } from '../protocol/rules.ts'
import { Backlog, type Setback } from './backlog.ts'
import { Channel } from './channel.ts'
import { type Answered, type Asked, Connection, type RequestName } from './connection.ts'
import { People } from './people.ts'
import type { Shelf } from './shelf.ts'
import { until } from './until.ts'

export interface SessionOptions {
  readonly origin: string
  readonly room: string
  readonly key: string
  readonly secret: string
  readonly profile: Profile
  /** Where the room and its unsaved edits outlast the tab. */
  readonly shelf?: Shelf
  /** From earlier visits. They tell what `key` may do while the server cannot. */
  readonly knownKeys?: KnownKeys
}

export interface Access {
  readonly role: Role
  readonly keys: KnownKeys
  readonly author: string
}

/** `failing`: the server is within reach, but cannot store the unsaved edits. */
export type SaveState = 'saved' | 'saving' | 'failing' | 'offline' | 'view-only'

/** One tab's stay in one room. It needs no DOM. */
export class Session {
  readonly connection: Connection
  readonly backlog: Backlog
  readonly people = new People((presence) => this.connection.sendPresence(presence))
  readonly access = signal<Access | null>(null)
  /** Null until the server has first answered, or the room has opened from the shelf without it. */
  readonly shared = computed(() => this.access.value && this.backlog.shared.value)
  readonly rules = signal<Rules>(OPEN_RULES)
  readonly canEdit = computed(() => {
    const access = this.access.value
    return access !== null && mayEdit(this.rules.value, access.role, access.author)
  })
  /** Every frame, after the maze, the people and the rules have taken it in. */
  readonly frames = new Channel<Frame>()
  /** A host, other than this tab, brings everyone to a view. */
  readonly summons = new Channel<{ person: Person; view: Area }>()
  /** Unsaved edits have been taken off the maze. */
  readonly editsRefused = new Channel<Setback>()
  /** A server that cannot write may still answer joins, so this holds until something is saved. */
  private readonly isStorageFailing = signal(false)
  readonly saveState = computed((): SaveState => {
    const state = this.connection.state.value
    const hasUnsaved = Boolean(this.shared.value?.unsavedCount.value)
    if (state === 'unavailable' && hasUnsaved) return 'failing'
    if (state !== 'live' && state !== 'joining') return 'offline'
    if (hasUnsaved) return this.isStorageFailing.value ? 'failing' : 'saving'
    return this.canEdit.value ? 'saved' : 'view-only'
  })
  private profile: Profile

  constructor(readonly options: SessionOptions) {
    const { origin, room, key, secret, shelf, knownKeys } = options
    this.profile = options.profile
    const backlog = new Backlog({
      shelf,
      isBystander: key === knownKeys?.view && knownKeys.edit !== undefined,
      rules: this.rules,
      onEdit: () => this.push(),
      onAdopted: () => this.connection.rejoin(),
      onSetback: (setback) => this.editsRefused.send(setback),
    })
    this.backlog = backlog
    this.connection = new Connection(origin, {
      prepare: () => backlog.gather(),
      request: () => {
        const progress = backlog.shared.peek()?.progress() ?? null
        return { room, key, secret, profile: this.profile, progress, tabs: backlog.tabs() }
      },
      onWelcome: (welcome) => this.onWelcome(welcome),
      onFrame: (frame) => this.onFrame(frame),
      onKeys: (keys) => this.onKeys(keys),
      onSentBack: (reason, edit) => backlog.sentBack(reason, edit),
    })
    this.connection.state.subscribe((state) => {
      if (state === 'unavailable') {
        this.isStorageFailing.value = true
        backlog.wait()
      } else if (state === 'offline') {
        this.people.clear()
        backlog.goOffline()
      }
    })
    this.connection.refusal.subscribe((reason) => {
      const isFinal = reason === 'deleted' || reason === 'removed'
      if (isFinal && backlog.tabs().length === 0) void backlog.abandon()
    })
    void backlog.gather().then(() => this.openFromShelf())
  }

  setProfile(profile: Profile): void {
    this.profile = profile
    this.connection.sendProfile(profile)
  }

  /**
   * Goes out after the edits made so far, which a new epoch may make the page send twice. Rejects with
   * a `RequestError` when there is no connection, or when the server says no.
   */
  async request<Name extends RequestName>(name: Name, asked: Asked<Name>): Promise<Answered<Name>> {
    const shared = this.shared.peek()
    const last = shared?.unsaved.at(-1)
    await until(() => !last || this.saveState.value !== 'saving' || !shared?.isUnsaved(last))
    return this.connection.request(name, asked)
  }

  /** Waits for the server to fail first, so that a room in reach never shows an outdated maze. */
  private async openFromShelf(): Promise<void> {
    await until(() => this.connection.state.value !== 'connecting')
    const shared = this.backlog.shared.peek()
    const access = knownAccess(this.options)
    if (!shared || !access || this.access.peek() || this.connection.refusal.peek()) return
    this.access.value = { ...access, author: shared.author }
  }

  private onWelcome(welcome: Welcome): void {
    batch(() => {
      this.backlog.welcome(welcome)
      this.access.value = { role: welcome.role, keys: welcome.keys, author: welcome.author }
      this.rules.value = welcome.rules
      this.people.welcome(welcome)
      // Asking for the same colour again keeps it across a reconnect.
      this.profile = { ...this.profile, colour: this.people.me.peek()?.colour ?? null }
      if (!this.shared.peek()?.unsavedCount.peek()) this.isStorageFailing.value = false
      this.push()
    })
  }

  private onFrame(frame: Frame): void {
    const { update, turn, rules, summons } = frame
    batch(() => {
      this.people.receive(frame)
      if (update) {
        this.backlog.receive(fromBase64(update))
        this.isStorageFailing.value = false
      }
      if (turn) this.onTurn(turn)
      if (rules) {
        this.rules.value = rules
        this.backlog.outbox.noteDocument()
      }
    })
    const person = summons && this.people.others.peek().find(({ id }) => id === summons.person)
    if (summons && person) this.summons.send({ person, view: summons.view })
    this.frames.send(frame)
  }

  private onTurn(turn: Turn): void {
    this.backlog.turn(turn)
    if (this.shared.peek()?.epoch === turn.epoch) this.push()
    else this.connection.rejoin()
  }

  private onKeys(keys: KnownKeys): void {
    const access = this.access.peek()
    if (access) this.access.value = { ...access, keys }
  }

  private push(): void {
    const shared = this.shared.peek()
    if (!shared || !this.connection.isLive) return
    for (const update of shared.takePushes()) this.connection.push(shared.epoch, update)
  }
}

function knownAccess({ key, knownKeys }: SessionOptions): Omit<Access, 'author'> | null {
  if (!knownKeys) return null
  const { host, edit, view } = knownKeys
  if (key === host) return { role: 'host', keys: knownKeys }
  if (key === edit) return { role: 'edit', keys: { edit, view } }
  return key === view ? { role: 'view', keys: { view } } : null
}
