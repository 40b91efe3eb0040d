import { signal } from '@preact/signals'
import { io, type Socket } from 'socket.io-client'
import type { Profile } from '../../common/profile.ts'
import {
  type ClientMessages,
  type Frame,
  type JoinRequest,
  PROTOCOL_VERSION,
  type Presence,
  type Refusal,
  type RefusalReason,
  type RejoinReason,
  type ServerMessages,
  type Welcome,
} from '../../common/protocol.ts'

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
  request(): Omit<JoinRequest, 'protocol'>
  onWelcome(welcome: Welcome): void
  onFrame(frame: Frame): void
  onSentBack(reason: RejoinReason): void
}

const RETRY_MS = { least: 250, most: 3000 }

/**
 * Keeps a socket joined to a room. socket.io delivers at most once, so every connect begins with a
 * join that catches up, and nothing is sent before its answer.
 */
export class Connection {
  readonly state = signal<ConnectionState>('connecting')
  readonly refusal = signal<RefusalReason | null>(null)
  private readonly socket: Socket<ServerMessages, ClientMessages>
  private retry: ReturnType<typeof setTimeout> | undefined

  constructor(
    origin: string,
    private readonly listener: ConnectionListener,
  ) {
    this.socket = io(origin, {
      forceNew: true,
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      reconnectionDelay: RETRY_MS.least,
      reconnectionDelayMax: RETRY_MS.most,
    })
    this.socket.on('connect', () => this.join())
    this.socket.on('connect_error', () => this.goOffline())
    this.socket.on('disconnect', () => this.goOffline())
    this.socket.on('frame', (frame) => this.isLive && listener.onFrame(frame))
    this.socket.on('rejoin', (reason) => {
      this.state.value = 'joining'
      listener.onSentBack(reason)
      if (reason === 'storage') this.joinLater()
      else this.join()
    })
  }

  get isLive(): boolean {
    return this.state.peek() === 'live'
  }

  push(update: Uint8Array): void {
    this.socket.emit('push', update)
  }

  sendPresence(presence: Presence): void {
    if (this.isLive) this.socket.emit('presence', presence)
  }

  sendProfile(profile: Profile): void {
    if (this.isLive) this.socket.emit('profile', profile)
  }

  close(): void {
    this.socket.close()
  }

  private join(): void {
    clearTimeout(this.retry)
    const request = { ...this.listener.request(), protocol: PROTOCOL_VERSION }
    this.socket.emit('join', request, (answer) => this.onAnswer(answer))
  }

  private joinLater(): void {
    this.state.value = 'unavailable'
    clearTimeout(this.retry)
    this.retry = setTimeout(() => this.join(), RETRY_MS.least + Math.random() * RETRY_MS.most)
  }

  private onAnswer(answer: Welcome | Refusal): void {
    if (answer.type === 'welcome') {
      this.state.value = 'live'
      // Browsers receive an ArrayBuffer, whatever the types say.
      this.listener.onWelcome({ ...answer, update: new Uint8Array(answer.update) })
    } else if (answer.reason === 'unavailable') {
      this.joinLater()
    } else {
      this.close()
      this.refusal.value = answer.reason
      this.state.value = 'refused'
    }
  }

  private goOffline(): void {
    clearTimeout(this.retry)
    this.state.value = 'offline'
  }
}
