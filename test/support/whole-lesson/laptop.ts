import { effect } from '@preact/signals'
import { expect, onTestFinished } from 'vitest'
import { Unsent } from '../../../client/features/learn/unsent.ts'
import { IndexedStore } from '../../../client/storage/indexed-store.ts'
import { OfflineCopy } from '../../../client/storage/offline-copy.ts'
import { randomId } from '../../../common/random-id.ts'
import { openSession } from '../clients.ts'
import { Seat } from '../seat.ts'

export const TIMING = { silenceMs: 400, retryMs: 150, upgradeMs: 1000 }

/** One person's browser behind a link of their own: a session, an editor, and storage that outlasts them. */
export class Laptop {
  secret = randomId(20)
  unsent = new Unsent()
  /** Null while the page shows no maze. */
  seat = null

  /** `onSeat` is given each new editor before anything is done in it. */
  constructor({ name, role, room, relay, onSeat }) {
    Object.assign(this, { name, role, room, relay, onSeat, keys: room.keys })
    this.open()
    onTestFinished(() => this.close())
  }

  get author() {
    return this.session.access.value?.author
  }

  get isRefused() {
    return this.session.connection.refusal.value !== null
  }

  /** `keys` are those of a link that has been passed on. */
  async reload(keys = this.session.access.value?.keys ?? this.keys) {
    await this.close()
    expect(this.copy.trouble.value, 'The browser’s storage').toBeNull()
    this.keys = keys
    this.open()
  }

  open() {
    const { name, role, secret, keys } = this
    const room = { ...this.room, keys, origin: this.relay.origin }
    const session = openSession(room, { name, role, secret, knownKeys: keys, timing: TIMING })
    this.session = session
    // One IndexedDB serves the process, so each browser has its own name for the room.
    this.copy = new OfflineCopy(session, new IndexedStore(`${room.id} ${name}`))
    this.stop = effect(() => {
      if (!session.shared.value || session.connection.refusal.value) return undefined
      let isOver = false
      queueMicrotask(() => {
        if (isOver) return
        this.seat = new Seat(session, [], this.unsent)
        this.onSeat(this.seat)
      })
      return () => {
        isOver = true
        this.seat?.editor.dispose()
        this.seat = null
      }
    })
  }

  close() {
    this.stop()
    this.session.close()
    return this.copy.close()
  }
}
