import {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  signal,
} from '@preact/signals-core'
import type { Edit, EditName } from '../document/edit.ts'
import type { Snapshot } from '../document/replica.ts'
import type { UnsavedEdit } from '../document/reshaping.ts'
import type { Turn } from '../document/turn.ts'
import type { Area } from '../maze/geometry.ts'
import { MAX_JOIN_TABS } from '../protocol/limits.ts'
import {
  type Frame,
  pushMessage,
  type RejoinReason,
  updateIn,
  type Welcome,
} from '../protocol/messages.ts'
import type { Person } from '../protocol/presence.ts'
import type { Profile } from '../protocol/profile.ts'
import type { Answered, Asked, JoinRequest, RequestName } from '../protocol/requests.ts'
import {
  type KeyRefusal,
  type KnownKeys,
  mayEdit,
  OPEN_RULES,
  type Role,
  type Rules,
  reasonNotToEdit,
} from '../protocol/rules.ts'
import { Channel } from './channel.ts'
import { Connection, type ConnectionState } from './connection.ts'
import { type Draft, Drafts, type EditRefusal } from './drafts.ts'
import { type KeyOptions, Keyring } from './keyring.ts'
import { SharedLesson } from './lesson.ts'
import { isAboutMaze } from './pending-requests.ts'
import { People } from './people.ts'
import { SharedMaze } from './shared-maze.ts'
import { DEFAULT_TIMING, type Timing } from './socket.ts'
import { until } from './until.ts'

export interface SessionOptions extends KeyOptions {
  readonly origin: string
  readonly room: string
  readonly secret: string
  readonly profile: Profile
  /** Joins as a program, not as a person. */
  readonly program?: JoinRequest['program']
  /** Joins only to watch. Nobody is told of it, and `people` stays empty. */
  readonly isOnlooker?: boolean
  readonly timing?: Partial<Timing>
}

/** What this session's key lets it be and know. */
interface OwnAccess {
  readonly role: Role
  readonly keys: KnownKeys
  readonly author: string
  /** Why the host key that this browser remembers does not work, if it does not. */
  readonly hostKeyRefusal?: KeyRefusal
}

/** `failing`: the server is within reach, but cannot store the unsaved edits. */
export type SaveState = 'saved' | 'saving' | 'failing' | 'offline' | 'view-only'

/** The room as the server has saved it, enough to open it without a server. Browsers store it. */
export interface RoomSnapshot extends Snapshot {
  readonly rules: Rules
}

/** All that would be lost with the session. */
export interface UnsavedWork {
  /** In the order in which they were made. */
  readonly edits: readonly UnsavedEdit[]
  readonly drafts: readonly Draft[]
}

/** What may have changed in `unsavedWork()` or `snapshot()`. */
export type SessionChange = 'unsaved-work' | 'snapshot' | 'abandoned'

/** Well within the number of tabs that one join may name. The rest wait for the next connect. */
const MAX_ADOPTED_TABS = 80

/**
 * One client's connection to a room, and its copy of the maze. It needs no DOM and stores nothing.
 * To keep work past its end, listen to `changes`, and give the work to the next session with
 * `restore` and `adopt`.
 */
export class Session {
  readonly connection: Connection
  readonly people = new People((presence) => {
    if (!this.options.isOnlooker) this.connection.sendPresence(presence)
  })
  /** How this person wants to appear. The others learn of it as soon as there is a connection. */
  readonly profile: Signal<Profile>
  readonly access = signal<OwnAccess | null>(null)
  readonly rules = signal<Rules>(OPEN_RULES)
  readonly lesson = new SharedLesson()
  /** The maze that this session holds, even if its key does not open the room. */
  readonly localMaze = signal<SharedMaze | null>(null)
  /** Null until the server has first answered, or the room has opened from a snapshot. */
  readonly shared = computed(() => this.access.value && this.localMaze.value)
  readonly canEdit = computed(() => {
    const access = this.access.value
    return access !== null && mayEdit(this.rules.value, access.role, access.author)
  })
  readonly saveState = computed(() => this.readSaveState())
  private readonly draftList = new Drafts()
  readonly drafts: ReadonlySignal<readonly Draft[]> = this.draftList.all

  /** Every welcome and every frame, after it has been applied to the maze, people and rules. */
  readonly welcomes = new Channel<Welcome>()
  readonly frames = new Channel<Frame>()
  /** Keys from the server that no other tab has overtaken. Store them at once: the old ones then stop working. */
  readonly currentKeys = new Channel<KnownKeys>()
  /** A host, other than this session, brings everyone to a view. */
  readonly summons = new Channel<{ person: Person; view: Area }>()
  /** Unsaved edits have been taken off the maze, or a stroke has been cut short. */
  readonly editsRefused = new Channel<EditRefusal>()
  readonly changes = new Channel<SessionChange>()

  /** A server that cannot write may still answer joins, so this holds until something is saved. */
  private readonly isStorageFailing = signal(false)
  /** Adopted edits that wait for a maze to be applied to. */
  private earlyEdits: readonly UnsavedEdit[] = []
  /** The next welcome's pushes are saved whatever they miss. A slow link would miss more at each try. */
  private isLastTry = false
  private readonly keyring: Keyring
  private readonly subscriptions: (() => void)[]

  constructor(readonly options: SessionOptions) {
    this.keyring = new Keyring(options)
    this.profile = signal(options.profile)
    const timing = { ...DEFAULT_TIMING, ...options.timing }
    this.connection = new Connection(options, timing, {
      hasUnsavedEdits: () => this.unsavedEdits.length > 0,
      hasUnshownKey: () => this.keyring.hasUnshownKey,
      joinRequest: () => this.joinRequest(),
      onWelcome: (welcome) => this.onWelcome(welcome),
      onFrame: (frame) => this.onFrame(frame),
      onKeys: (keys) => this.onKeys(keys),
      onRejoin: (reason, edit) => this.onRejoin(reason, edit),
    })
    this.subscriptions = [
      this.connection.state.subscribe((state) => this.onState(state)),
      this.connection.refusal.subscribe((reason) => {
        const isFinal = reason === 'deleted' || reason === 'removed'
        if (isFinal && this.unsavedEdits.length === 0) this.abandon()
      }),
      effect(() => this.openWithoutServer()),
    ]
    this.connection.open()
  }

  setProfile(profile: Profile): void {
    this.profile.value = profile
    this.connection.sendProfile(profile)
  }

  /**
   * One that is about the maze waits until the edits made so far are saved. Rejects with a
   * `RequestError` when there is no connection, or when the server says no.
   */
  async request<Name extends RequestName>(name: Name, asked: Asked<Name>): Promise<Answered<Name>> {
    const shared = this.shared.peek()
    const last = isAboutMaze(name, asked) && shared?.unsaved.at(-1)
    await until(() => !last || this.saveState.value !== 'saving' || !shared?.isUnsaved(last))
    return this.connection.request(name, asked)
  }

  /** Sends a draft's edits after all. They keep their names, so two tabs cannot double them. */
  applyDraft(draft: Draft): void {
    const shared = this.localMaze.peek()
    if (!shared) return
    batch(() => {
      this.draftList.apply(shared, draft)
      this.changes.send('unsaved-work')
    })
    this.isLastTry = true
    this.connection.rejoin()
  }

  discardDraft(draft: Draft): void {
    this.draftList.remove(draft)
    this.changes.send('unsaved-work')
  }

  /** Gives up the maze and the unsaved edits of a room that has refused this session. */
  abandon(): void {
    this.localMaze.value = null
    this.earlyEdits = []
    this.changes.send('abandoned')
  }

  /** Ends the connection, and every timer and subscription. The maze can still be read. */
  close(): void {
    for (const stop of this.subscriptions) stop()
    this.connection.close()
    this.people.close()
  }

  unsavedWork(): UnsavedWork {
    const replica = this.localMaze.peek()?.replica
    const edits = replica?.unsaved.map((edit) => ({ ...edit, shape: replica.shapeUnder(edit) }))
    return { edits: edits ?? this.earlyEdits, drafts: this.drafts.peek() }
  }

  snapshot(): RoomSnapshot | null {
    const shared = this.localMaze.peek()
    return shared && { ...shared.replica.snapshot(), rules: this.rules.peek() }
  }

  /** Starts from an earlier session's snapshot, unless this one has a maze already. */
  restore(snapshot: RoomSnapshot): void {
    if (this.localMaze.peek()) return
    try {
      this.openMaze(snapshot)
      this.rules.value = { ...OPEN_RULES, ...snapshot.rules }
    } catch {
      // The snapshot is damaged, or of another version. The server's document will replace it.
    }
  }

  /** Takes over work that other sessions have left, and ignores what it has held before. */
  adopt({ edits, drafts }: UnsavedWork): void {
    for (const draft of drafts) this.draftList.add(draft)
    const tabs = new Set(tabsOf(edits).slice(0, MAX_ADOPTED_TABS))
    const adopted = edits.filter(({ tab }) => tabs.has(tab))
    const shared = this.localMaze.peek()
    if (!shared) this.earlyEdits = adopted
    const unseen = shared?.adopt(adopted) ?? adopted
    if (unseen.length === 0) return
    this.draftList.noteAbsence()
    this.draftList.noteMade(unseen)
    // Only a welcome says which of them are saved already.
    this.connection.rejoin()
  }

  private get unsavedEdits(): readonly Edit[] {
    return this.localMaze.peek()?.unsaved ?? this.earlyEdits
  }

  private readSaveState(): SaveState {
    const state = this.connection.state.value
    const hasUnsaved = Boolean(this.shared.value?.unsavedCount.value)
    if (state === 'unavailable' && hasUnsaved) return 'failing'
    if (state !== 'live' && state !== 'joining') return 'offline'
    if (hasUnsaved) return this.isStorageFailing.value ? 'failing' : 'saving'
    return this.canEdit.value ? 'saved' : 'view-only'
  }

  private openMaze(first: Snapshot): SharedMaze {
    const shared = new SharedMaze(first)
    shared.adopt(this.earlyEdits)
    this.earlyEdits = []
    const stop = shared.ownEdits.listen((edit) => {
      this.draftList.noteMade([edit])
      this.push()
      this.changes.send('unsaved-work')
    })
    this.subscriptions.push(stop)
    this.localMaze.value = shared
    return shared
  }

  /** Waits for the first connect to fail, so that a room within reach never shows an outdated maze. */
  private openWithoutServer(): void {
    const shared = this.localMaze.value
    if (!shared || this.connection.state.value === 'connecting') return
    if (this.access.peek() || this.connection.refusal.peek()) return
    const known = this.keyring.withoutServer()
    if (known) this.access.value = { ...known, author: shared.author }
  }

  private push(): void {
    const replica = this.shared.peek()?.replica
    if (!replica || !this.connection.isLive) return
    const seen = this.isLastTry ? undefined : () => replica.savedClock
    for (const { update, shape } of replica.takePushes())
      this.connection.push({ ...pushMessage(replica.epoch, update), shape }, seen)
  }

  private joinRequest(): Omit<JoinRequest, 'protocol'> {
    const { room, secret, program, isOnlooker } = this.options
    const profile = this.profile.peek()
    const progress = this.localMaze.peek()?.replica.progress() ?? null
    const drafted = this.drafts.peek().flatMap(({ edits }) => edits)
    return {
      room,
      ...this.keyring.forJoin(),
      secret,
      profile,
      program,
      isOnlooker,
      progress,
      tabs: tabsOf([...this.unsavedEdits, ...drafted]).slice(0, MAX_JOIN_TABS),
    }
  }

  private onWelcome(welcome: Welcome): void {
    const shared = this.localMaze.peek() ?? this.openMaze(welcome)
    const refusal = this.draftList.review(shared, welcome)
    if (refusal) this.editsRefused.send(refusal)
    shared.catchUp(welcome)
    const { role, keys, author } = welcome
    const hostKeyRefusal = this.keyring.hasUnshownKey ? undefined : welcome.hostKeyRefusal
    this.access.value = { role, keys, author, hostKeyRefusal }
    this.takeRules(welcome.rules)
    this.lesson.welcome(welcome)
    this.people.welcome(welcome)
    this.reconcileProfile()
    if (shared.unsaved.length === 0) this.isStorageFailing.value = false
    this.push()
    this.isLastTry = false
    this.noteSavedEdits()
    this.changes.send('snapshot')
    this.welcomes.send(welcome)
    this.takeKeys(keys)
  }

  /** The profile may have changed since the join was sent, and a rejoin does not update it. */
  private reconcileProfile(): void {
    const me = this.people.me.peek()
    if (!me) return
    const { name, colour } = this.profile.peek()
    // Asking for the same colour again keeps it across a reconnect.
    const profile = { name, colour: colour ?? me.colour }
    this.profile.value = profile
    if (me.name !== name || me.colour !== profile.colour) this.connection.sendProfile(profile)
  }

  private onFrame(frame: Frame): void {
    const { turn, rules, summons } = frame
    const update = updateIn(frame)
    batch(() => {
      this.people.receive(frame)
      this.lesson.receive(frame)
      if (update) this.onUpdate(update)
      if (turn) this.onTurn(turn)
      if (rules) this.takeRules(rules)
      if (update || turn || rules) this.changes.send('snapshot')
    })
    const person = summons && this.people.others.peek().find(({ id }) => id === summons.person)
    if (summons && person) this.summons.send({ person, view: summons.view })
    this.frames.send(frame)
  }

  private onUpdate(update: Uint8Array): void {
    const shared = this.localMaze.peek()
    const drawnOn = shared?.receive(update)
    if (shared && drawnOn) {
      // The server will refuse them. Until then they would show on a maze that they do not fit.
      this.editsRefused.send(this.draftList.setAside(shared, 'reshaped', undefined, drawnOn))
      this.connection.rejoin()
    }
    this.isStorageFailing.value = false
    this.noteSavedEdits()
  }

  /** A stroke that the rules cut short stays as far as it got: it is too late to take it back. */
  private takeRules(rules: Rules): void {
    this.rules.value = rules
    const role = this.access.peek()?.role
    if (role && !this.canEdit.peek() && this.localMaze.peek()?.lift())
      this.editsRefused.send({ reason: reasonNotToEdit(rules, role), draft: null })
  }

  private noteSavedEdits(): void {
    if (this.unsavedEdits.length === 0) this.draftList.noteAllSaved()
    this.changes.send('unsaved-work')
  }

  private onTurn(turn: Turn): void {
    const shared = this.localMaze.peek()
    this.connection.withdrawPushes()
    shared?.turn(turn)
    if (shared?.replica.epoch === turn.epoch) this.push()
    else this.connection.rejoin()
  }

  private onRejoin(reason: RejoinReason, edit?: EditName): void {
    const shared = this.localMaze.peek()
    if (!shared) return
    switch (reason) {
      case 'new-epoch':
      case 'out-of-step':
      case 'storage':
        return
      case 'too-fast':
        this.draftList.noteDelay()
        return
      case 'behind':
        this.draftList.noteBehind()
        this.isLastTry = true
        return
      case 'too-old': {
        const step = edit && shared.dropRefused(edit)?.action.type
        this.editsRefused.send({ reason, draft: null, step })
        break
      }
      default:
        this.draftList.noteObjection(reason, edit)
    }
    this.changes.send('unsaved-work')
  }

  private onKeys(keys: KnownKeys): void {
    const access = this.access.peek()
    if (!access) return
    this.access.value = { ...access, keys }
    this.takeKeys(keys)
  }

  /** A replaced host key works in this browser until it has joined with the new one. */
  private takeKeys(keys: KnownKeys): void {
    if (!this.keyring.hasUnshownKey) {
      this.keyring.learn(keys)
      this.currentKeys.send(keys)
    }
    if (this.keyring.hasUnshownKey) this.connection.rejoin()
  }

  private onState(state: ConnectionState): void {
    if (state === 'unavailable') {
      this.isStorageFailing.value = true
      this.draftList.noteDelay()
    } else if (state === 'offline') {
      this.people.clear()
      this.draftList.noteAbsence()
    }
  }
}

function tabsOf(edits: readonly Edit[]): string[] {
  return [...new Set(edits.map(({ tab }) => tab))]
}
