import { batch, signal } from '@preact/signals-core'
import { io, type Socket } from 'socket.io-client'
import type { EditName } from '../document/edit.ts'
import {
  type ClientMessages,
  type Frame,
  PROTOCOL_VERSION,
  pushMessage,
  type Refusal,
  type RefusalReason,
  type RejoinReason,
  type ServerMessages,
  type Welcome,
} from '../protocol/messages.ts'
import type { Presence } from '../protocol/presence.ts'
import type { Profile } from '../protocol/profile.ts'
import type { Answer, Answered, Asked, JoinRequest, RequestName } from '../protocol/requests.ts'
import type { KnownKeys } from '../protocol/rules.ts'
import { RequestError } from './request-error.ts'
import { until } from './until.ts'

export type ConnectionState =
  | 'connecting'
  | 'live'
  /** Connected, and catching up. */
  | 'joining'
  | 'offline'
  /** Connected, but the server cannot read or write its storage. */
  | 'unavailable'
  | 'refused'

export interface ConnectionListener {
  joinRequest(): Omit<JoinRequest, 'protocol'>
  /** Runs in one batch with the change of `state` to `live`. */
  onWelcome(welcome: Welcome): void
  onFrame(frame: Frame): void
  onKeys(keys: KnownKeys): void
  /** The server asks for another join, which the connection then makes. */
  onRejoin(reason: RejoinReason, edit?: EditName): void
}

const RETRY_MS = { least: 250, most: 3000 }
/** Long enough for an epoch of the largest maze on a slow line. */
const ANSWER_MS = 60_000
/** A first connect that takes longer counts as offline, although the attempt continues. */
const FIRST_CONNECT_MS = 5000
/** A browser's storage can hang, and the room must open all the same. */
const PREPARE_MS = 4000

/**
 * Keeps a socket joined to a room. socket.io delivers at most once, so every connect begins with a
 * join that catches up, and nothing is sent before its answer.
 */
export class Connection {
  readonly state = signal<ConnectionState>('connecting')
  readonly refusal = signal<RefusalReason | null>(null)
  /** The first join of each connect waits for this, which must not reject. */
  beforeJoin: (() => Promise<void>) | null = null
  private readonly socket: Socket<ServerMessages, ClientMessages>
  private isClosed = false
  /** A second join would give the page another lane while it pushes to that of the first. */
  private isJoinUnanswered = false
  /** For whatever the connection is waiting to do next. */
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(
    origin: string,
    private readonly listener: ConnectionListener,
  ) {
    this.socket = io(origin, {
      forceNew: true,
      autoConnect: false,
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      reconnectionDelay: RETRY_MS.least,
      reconnectionDelayMax: RETRY_MS.most,
    })
    this.socket.on('connect', () => this.onConnect())
    this.socket.on('connect_error', () => this.goOffline())
    this.socket.on('disconnect', () => this.goOffline())
    this.socket.on('frame', (frame) => this.isLive && listener.onFrame(frame))
    this.socket.on('rejoin', (reason, edit) => {
      this.state.value = reason === 'storage' ? 'unavailable' : 'joining'
      listener.onRejoin(reason, edit)
      if (this.isJoinUnanswered) return
      if (reason === 'storage' || reason === 'too-fast') this.joinLater()
      else this.join()
    })
    this.socket.on('keys', (keys) => listener.onKeys(keys))
    this.socket.on('dismiss', (reason) => this.onRefusal(reason))
  }

  get isLive(): boolean {
    return this.state.peek() === 'live'
  }

  /** Connects, and connects again after every interruption until `close`. */
  open(): void {
    this.isClosed = false
    this.timer = setTimeout(() => this.goOffline(), FIRST_CONNECT_MS)
    this.socket.connect()
  }

  push(epoch: string, update: Uint8Array): void {
    this.socket.emit('push', pushMessage(epoch, update))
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
    const answer: Answer<unknown> = await (this.socket as Socket)
      .timeout(ANSWER_MS)
      .emitWithAck(name as string, asked)
      .catch(() => {
        throw new RequestError('unanswered')
      })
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
    this.isClosed = true
    this.socket.close()
    this.goOffline()
  }

  private async onConnect(): Promise<void> {
    const { id } = this.socket
    clearTimeout(this.timer)
    await new Promise((resolve) => {
      this.timer = setTimeout(resolve, PREPARE_MS)
      void Promise.resolve(this.beforeJoin?.()).then(resolve)
    })
    if (this.socket.id === id) this.join()
  }

  private join(): void {
    clearTimeout(this.timer)
    const request = { ...this.listener.joinRequest(), protocol: PROTOCOL_VERSION }
    this.isJoinUnanswered = true
    this.socket.emit('join', request, (answer) => this.onAnswer(answer))
  }

  private joinLater(): void {
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.join(), RETRY_MS.least + Math.random() * RETRY_MS.most)
  }

  private onAnswer(answer: Welcome | Refusal): void {
    this.isJoinUnanswered = false
    if (answer.type === 'welcome') {
      batch(() => {
        this.state.value = 'live'
        // Browsers receive an ArrayBuffer, whatever the types say.
        this.listener.onWelcome({ ...answer, update: new Uint8Array(answer.update) })
      })
    } else if (answer.reason === 'unavailable') {
      this.state.value = 'unavailable'
      this.joinLater()
    } else {
      this.onRefusal(answer.reason)
      this.close()
    }
  }

  /** Leaves the socket open, since the answer to a request may follow a dismissal. */
  private onRefusal(reason: RefusalReason): void {
    if (reason === 'unavailable') return
    this.socket.io.reconnection(false)
    batch(() => {
      this.refusal.value = reason
      this.state.value = 'refused'
    })
  }

  private goOffline(): void {
    clearTimeout(this.timer)
    this.isJoinUnanswered = false
    if (this.refusal.peek()) return
    this.state.value = 'offline'
    // socket.io does not try again by itself after the server has ended or declined a connection.
    if (!this.socket.active && !this.isClosed)
      this.timer = setTimeout(() => this.socket.connect(), RETRY_MS.most)
  }
}
