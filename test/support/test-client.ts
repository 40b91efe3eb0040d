// A real `Session`, with a record of what the server tells it and ways to wait for it.

import { expect } from 'vitest'
import { Timeline } from '../../common/document/timeline.ts'
import { pushMessage } from '../../common/protocol/messages.ts'
import { randomId } from '../../common/random-id.ts'
import { until } from '../../common/session/until.ts'
import { openSession } from './clients.ts'
import { drawing } from './mazes.ts'

/** These reasons to join again are part of normal work. */
const ROUTINE_REJOINS = ['new-epoch', 'out-of-step', 'behind']

/** Throws if the server refuses. `options` are those of `openSession`. */
export async function joinClient(room, options = {}) {
  const client = new TestClient(room, { secret: randomId(20), ...options })
  await client.nextWelcome()
  return client
}

class TestClient {
  welcomes = []
  frames = []
  /** Each is `[reason]` or `[reason, edit]`. */
  objections = []
  dismissals = []
  /** Why the connection ended, each time that the client did not end it. */
  drops = []

  constructor(room, options) {
    this.options = options
    this.session = openSession(room, options)
    this.session.welcomes.listen((welcome) => this.welcomes.push(welcome))
    this.session.frames.listen((frame) => {
      this.frames.push(frame)
      if (frame.turn)
        expect(this.shared.replica.epoch, 'The epoch after a turn').toBe(frame.turn.epoch)
    })
    this.socket = this.session.connection.socket
    this.socket.on('dismiss', (reason) => this.dismissals.push(reason))
    this.socket.on('disconnect', (reason) => {
      if (reason !== 'io client disconnect') this.drops.push(reason)
    })
    this.socket.on('rejoin', (reason, edit) => {
      if (!ROUTINE_REJOINS.includes(reason)) this.objections.push(edit ? [reason, edit] : [reason])
    })
  }

  get shared() {
    return this.session.shared.value
  }

  get maze() {
    return this.shared.maze.value
  }

  get drawing() {
    return drawing(this.maze)
  }

  get welcome() {
    return this.welcomes.at(-1)
  }

  get author() {
    return this.welcome.author
  }

  get keys() {
    return this.session.access.value.keys
  }

  get rules() {
    return this.session.rules.value
  }

  /** The name that its next edit will carry. */
  get tab() {
    return this.shared.history.tab
  }

  get isSaved() {
    return this.session.connection.isLive && this.shared.unsaved.length === 0
  }

  /** Stays offline until `connect`. */
  disconnect() {
    this.session.connection.close()
  }

  /** Connects afresh at once, to another server if one is given. Resolves with the welcome. */
  connect({ origin } = {}) {
    this.disconnect()
    if (origin) this.socket.io.uri = origin
    this.session.connection.open()
    return this.nextWelcome()
  }

  /** Joins again on the same connection. Resolves with the welcome. */
  rejoin() {
    this.session.connection.rejoin()
    return this.nextWelcome()
  }

  async nextWelcome() {
    const { state, refusal } = this.session.connection
    await until(() => ['live', 'refused', 'unavailable'].includes(state.value))
    if (state.value !== 'refused' && state.value !== 'unavailable') return this.welcome
    const reason = refusal.value ?? state.value
    this.disconnect()
    throw new Error(`Refused: ${reason}`)
  }

  /** Makes each action a gesture, whether or not the rules allow it. */
  draw(...actions) {
    for (const action of actions) this.shared.edit(action)
  }

  /** Draws, waiting for each action to be saved. */
  async save(...actions) {
    for (const action of actions) {
      const objections = this.objections.length
      const drafts = this.session.drafts.value
      this.draw(action)
      await this.saved(drafts)
      expect(this.objections.slice(objections)).toEqual([])
    }
  }

  /** Resolves when it is connected and no edit waits. Fails if edits were set aside instead. */
  async saved(earlierDrafts = []) {
    await expect.poll(() => this.isSaved, { interval: 2 }).toBe(true)
    expect(this.session.drafts.value).toEqual(earlierDrafts)
  }

  sees(expected) {
    return expect.poll(() => this.drawing).toBe(expected)
  }

  /** Resolves with the next objection, and forgets it. */
  async objection() {
    await expect.poll(() => this.objections.length).toBeGreaterThan(0)
    return this.objections.shift()
  }

  /** Gives a host's command that must succeed. */
  async command(type, details = {}) {
    expect(await this.session.request('host', { type, ...details })).toBeNull()
  }

  history() {
    return this.session.request('history', null)
  }

  async timeline() {
    const { epochs } = await this.history()
    return new Timeline(epochs, (number) => this.session.request('epoch', number))
  }

  /** Sends any request straight to the socket, and resolves with the answer as it came. */
  ask(name, message = null) {
    return this.socket.emitWithAck(name, message)
  }

  /** Sends any update straight to the socket. */
  send(update) {
    this.socket.emit('push', pushMessage(this.shared.replica.epoch, update))
  }
}
