import { batch, type ReadonlySignal, signal } from '@preact/signals-core'
import type { Socket } from 'socket.io-client'
import type { EditName } from '../document/edit.ts'
import {
  type Frame,
  PROTOCOL_VERSION,
  type PushMessage,
  type Refusal,
  type RefusalReason,
  type RejoinReason,
  type Welcome,
} from '../protocol/messages.ts'
import type { Envelope } from '../protocol/pieces/parcel.ts'
import type { Transfer } from '../protocol/pieces/transfer.ts'
import type { Presence } from '../protocol/presence.ts'
import type { Profile } from '../protocol/profile.ts'
import type { Answer, Answered, Asked, JoinRequest, RequestName } from '../protocol/requests.ts'
import type { KnownKeys } from '../protocol/rules.ts'
import { PendingRequests } from './pending-requests.ts'
import { RequestError } from './request-error.ts'
import { SilenceWatch } from './silence-watch.ts'
import {
  createSocket,
  FIRST_RETRY_MS,
  type RoomPlace,
  type RoomSocket,
  type Timing,
} from './socket.ts'
import { until } from './until.ts'
import { Wire } from './wire.ts'

export type ConnectionState =
  | 'connecting'
  | 'live'
  /** Connected, and catching up. */
  | 'joining'
  /** The socket has closed, or has gone silent. */
  | 'offline'
  /** Connected, but the server cannot read or write its storage. */
  | 'unavailable'
  | 'refused'

export interface ConnectionListener {
  joinRequest(): Omit<JoinRequest, 'protocol'>
  hasUnsavedEdits(): boolean
  /** Whether a newer key has come since the last join, so that its refusal is not final. */
  hasUnshownKey(): boolean
  /** Runs in one batch with the change of `state` to `live`. */
  onWelcome(welcome: Welcome): void
  onFrame(frame: Frame): void
  onKeys(keys: KnownKeys): void
  /** The server asks for another join, which the connection then makes. */
  onRejoin(reason: RejoinReason, edit?: EditName): void
}

/** A first connect that takes longer counts as offline, although the attempt continues. */
const FIRST_CONNECT_MS = 5000
/** A browser's storage can hang, and the room must open all the same. */
const PREPARE_MS = 4000
/** A run of frames as large as this can keep the answer to a probe waiting. */
const BULKY_UPDATE_LENGTH = 4000

/**
 * Keeps a socket joined to a room. socket.io delivers at most once, so every connect begins with a
 * join that catches up, and nothing is sent before its answer. A silence counts as a disconnection,
 * and ends with a join as well.
 */
export class Connection {
  readonly state = signal<ConnectionState>('connecting')
  readonly refusal = signal<RefusalReason | null>(null)
  /** The server's version, if it has refused this one's protocol and said so. */
  serverVersion: string | undefined
  /** How far the large messages in each direction have got, while there are any. */
  readonly receiving: ReadonlySignal<Transfer | null>
  readonly sending: ReadonlySignal<Transfer | null>
  /** The first join of each connect waits for this, which must not reject. */
  beforeJoin: (() => Promise<void>) | null = null
  private readonly socket: RoomSocket
  private readonly wire: Wire
  private watch: SilenceWatch | null = null
  private readonly isClosed = signal(false)
  /** A second join would give the page another lane while it pushes to that of the first. */
  private joinState: 'due' | 'asked' | 'answered' = 'due'
  private readonly requests = new PendingRequests()
  /** For whatever the connection is waiting to do next. */
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(
    place: RoomPlace,
    private readonly timing: Timing,
    private readonly listener: ConnectionListener,
  ) {
    const socket = createSocket(place, timing, () => this.onDisconnect())
    this.socket = socket
    this.wire = new Wire(socket, { onPiece: () => this.onPiece(), onAnswer: () => this.hear() })
    this.receiving = this.wire.receiving
    this.sending = this.wire.sending
    socket.on('connect', () => this.onConnect())
    socket.on('disconnect', () => this.onDisconnect())
    socket.on('frame', (envelope) => this.onFrame(envelope))
    socket.on('rejoin', (reason, edit) => this.onRejoin(reason, edit))
    socket.on('keys', (keys) => listener.onKeys(keys))
    socket.on('dismiss', (reason) => this.onRefusal(reason))
  }

  get isLive(): boolean {
    return this.state.peek() === 'live'
  }

  /** Connects, and connects again after every interruption until `close`. */
  open(): void {
    this.isClosed.value = false
    this.timer = setTimeout(() => this.goOffline(), FIRST_CONNECT_MS)
    this.socket.connect()
  }

  /** `seen` is asked when the last of the push leaves, which may be much later. */
  push(message: PushMessage, seen?: () => number): void {
    this.wire.send(message, (envelope) => this.socket.emit('push', { ...envelope, seen: seen?.() }))
  }

  /** Gives up the pushes that have not left in full. Later ones need a new lane or epoch. */
  withdrawPushes(): void {
    this.wire.clear()
  }

  sendPresence(presence: Presence): void {
    if (this.isLive) this.socket.emit('presence', presence)
  }

  sendProfile(profile: Profile): void {
    if (this.isLive) this.socket.emit('profile', profile)
  }

  /** Waits for a rejoin to finish instead of failing, since that takes only a moment. */
  async request<Name extends RequestName>(name: Name, asked: Asked<Name>): Promise<Answered<Name>> {
    await until(() => this.state.value !== 'joining')
    if (!this.isLive)
      throw new RequestError(this.state.peek() === 'unavailable' ? 'unavailable' : 'offline')
    // socket.io's types cannot follow an event whose name is generic.
    const socket = this.socket as Socket
    const answer = await this.requests.add((onAnswer) =>
      socket.emit(name as string, asked, (envelope: Envelope<Answer<unknown>>) =>
        onAnswer(this.wire.open(envelope)),
      ),
    )
    // An epoch may be large, and asking again does no harm. What has come of it is kept.
    if (answer === 'cut' && name === 'epoch') {
      await until(() => this.state.value !== 'offline' || this.isClosed.value)
      return this.request(name, asked)
    }
    if (typeof answer === 'string') throw new RequestError('unanswered')
    if ('failure' in answer) throw new RequestError(answer.failure)
    const { value } = answer
    return (value instanceof ArrayBuffer ? new Uint8Array(value) : value) as Answered<Name>
  }

  /** Joins again to catch up, unless a join is due anyway. */
  rejoin(): void {
    if (!this.isLive) return
    this.state.value = 'joining'
    this.join()
  }

  close(): void {
    this.isClosed.value = true
    this.socket.close()
    this.onDisconnect()
  }

  private async onConnect(): Promise<void> {
    const { socket, listener } = this
    const { id } = socket
    this.watch = new SilenceWatch(this.timing.silenceMs, {
      isWaiting: () => !this.isLive || !this.requests.isEmpty || listener.hasUnsavedEdits(),
      probe: () => socket.emit('probe', () => this.hear()),
      onSilence: () => this.goOffline(),
      onLongSilence: () => socket.disconnect().connect(),
    })
    clearTimeout(this.timer)
    await new Promise((resolve) => {
      this.timer = setTimeout(resolve, PREPARE_MS)
      void Promise.resolve(this.beforeJoin?.()).then(resolve)
    })
    if (socket.id === id) this.join()
  }

  /** The link carries bytes both ways. A small frame does not show that: it comes unasked. */
  private hear(): void {
    this.watch?.hear()
    if (this.state.peek() === 'offline' && this.joinState === 'answered') this.join()
  }

  private onPiece(): void {
    this.hear()
    this.requests.allowMoreTime()
    if (this.state.peek() === 'offline') this.state.value = 'joining'
  }

  private onFrame(envelope: Envelope<Frame>): void {
    const frame = this.wire.open(envelope)
    if (!this.isLive) return
    if (frame.update && frame.update.length >= BULKY_UPDATE_LENGTH) this.hear()
    this.listener.onFrame(frame)
  }

  private onRejoin(reason: RejoinReason, edit?: EditName): void {
    this.watch?.hear()
    this.state.value = reason === 'storage' ? 'unavailable' : 'joining'
    this.listener.onRejoin(reason, edit)
    if (this.joinState === 'asked') return
    if (reason === 'storage' || reason === 'too-fast') this.joinLater()
    else this.join()
  }

  private join(): void {
    clearTimeout(this.timer)
    this.withdrawPushes()
    const request = { ...this.listener.joinRequest(), protocol: PROTOCOL_VERSION }
    this.joinState = 'asked'
    this.socket.emit('join', request, (envelope) => this.onAnswer(this.wire.open(envelope)))
  }

  private joinLater(): void {
    clearTimeout(this.timer)
    this.withdrawPushes()
    this.joinState = 'due'
    const pause = FIRST_RETRY_MS + Math.random() * this.timing.retryMs
    this.timer = setTimeout(() => this.join(), pause)
  }

  private onAnswer(answer: Welcome | Refusal): void {
    this.watch?.hear()
    this.joinState = 'answered'
    if (answer.type === 'welcome') {
      batch(() => {
        this.state.value = 'live'
        this.listener.onWelcome({ ...answer, update: new Uint8Array(answer.update) })
      })
    } else if (answer.reason === 'unavailable') {
      this.state.value = 'unavailable'
      this.joinLater()
    } else if (answer.reason === 'link-replaced' && this.listener.hasUnshownKey()) {
      this.join()
    } else {
      this.serverVersion = answer.version
      this.onRefusal(answer.reason)
      this.close()
    }
  }

  /** Leaves the socket open, since the answer to a request may follow a dismissal. */
  private onRefusal(reason: RefusalReason): void {
    if (reason === 'unavailable') return
    this.socket.io.reconnection(false)
    this.watch?.stop()
    batch(() => {
      this.refusal.value = reason
      this.state.value = 'refused'
    })
  }

  private onDisconnect(): void {
    clearTimeout(this.timer)
    this.watch?.stop()
    this.joinState = 'due'
    this.wire.restart()
    this.goOffline()
    this.requests.failAll('cut')
    // socket.io does not try again by itself after the server has ended or declined a connection.
    if (!this.socket.active && !this.isClosed.peek() && !this.refusal.peek())
      this.timer = setTimeout(() => this.socket.connect(), this.timing.retryMs)
  }

  private goOffline(): void {
    if (!this.refusal.peek()) this.state.value = 'offline'
  }
}
