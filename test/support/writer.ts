// A client with no policy of its own, for holding the server to its side of the protocol.

import { fromBase64 } from 'lib0/buffer'
import { expect } from 'vitest'
import { Pen } from '../../common/document/pen.ts'
import { Replica } from '../../common/document/replica.ts'
import { Timeline } from '../../common/document/timeline.ts'
import { wrapUpdate } from '../../common/protocol/parcel.ts'
import { randomId } from '../../common/random-id.ts'
import { connectSocket, joinRequest } from './clients.ts'
import { editsOnly } from './history.ts'
import { drawing } from './mazes.ts'

const SENT_AGAIN = ['new-epoch', 'out-of-step']
const JOIN_TIMEOUT_MS = 120_000

/** Joins, and throws if it is refused. `options` are those of `join` in `connectSocket`. */
export async function writer(room, options = {}) {
  const joined = new Writer(room, options)
  const answer = await joined.connect()
  if (answer.type !== 'welcome') throw new Error(`Refused: ${answer.reason}`)
  return joined
}

/**
 * It pushes whatever the rules say, and joins again by itself only where the protocol says "at once".
 * After any other objection it waits for `rejoin` or `giveUp`.
 */
class Writer {
  tab = randomId(10)
  isLive = false
  /** Each is `[reason, edit]`. */
  objections = []
  dismissals = []
  frames = []
  /** Every edit of others that the server has shown it. */
  seen = []
  pen = new Pen(this.tab, (edit) => {
    this.replica.add(edit)
    this.push()
  })

  constructor(room, options) {
    this.room = room
    this.options = { secret: randomId(20), ...options }
  }

  get author() {
    return this.welcome.author
  }

  get drawing() {
    return drawing(this.replica.maze)
  }

  async connect() {
    this.socket?.close()
    const { socket, join } = await connectSocket(this.room)
    this.socket = socket
    this.join = join
    socket.on('frame', (frame) => this.onFrame(frame))
    socket.on('keys', (keys) => Object.assign(this, { keys }))
    socket.on('dismiss', (reason) => this.dismissals.push(reason))
    socket.on('disconnect', () => Object.assign(this, { isLive: false }))
    socket.on('rejoin', (reason, edit) => {
      this.isLive = false
      if (SENT_AGAIN.includes(reason)) this.rejoin().catch(() => 'Its socket was closed meanwhile.')
      else this.objections.push(edit ? [reason, edit] : [reason])
    })
    return this.rejoin()
  }

  /** Rejects if the connection closes first. */
  rejoin() {
    this.isLive = false
    const progress = this.replica?.progress() ?? null
    const request = joinRequest(this.room, { ...this.options, progress, tabs: [this.tab] })
    return new Promise((resolve, reject) => {
      // Taken within the callback: a frame may follow the answer before a promise is seen to.
      this.socket.timeout(JOIN_TIMEOUT_MS).emit('join', request, (error, answer) => {
        if (error) return reject(error)
        if (answer.type === 'welcome') this.onWelcome(answer)
        resolve(answer)
      })
    })
  }

  giveUp(only) {
    this.replica.dropUnsaved(only)
    return this.rejoin()
  }

  /** Makes each action a gesture. */
  draw(...actions) {
    for (const action of actions) {
      this.pen.draw(action)
      this.pen.lift()
    }
  }

  /** Draws, waiting for each action to be saved. */
  async save(...actions) {
    for (const action of actions) {
      this.draw(action)
      await this.saved()
    }
  }

  saved() {
    const state = () => ({ isLive: this.isLive, unsaved: this.replica.unsaved.length })
    return expect.poll(state, { interval: 2 }).toEqual({ isLive: true, unsaved: 0 })
  }

  /** Resolves with the next objection, and forgets it. */
  async objection() {
    await expect.poll(() => this.objections.length).toBeGreaterThan(0)
    return this.objections.shift()
  }

  sees(expected) {
    return expect.poll(() => this.drawing).toBe(expected)
  }

  ask(name, message = null) {
    return this.socket.emitWithAck(name, message)
  }

  /** Gives a host's command that must succeed. */
  async command(type, details = {}) {
    expect(await this.ask('host', { type, ...details })).toEqual({ value: null })
  }

  async history() {
    return (await this.ask('history')).value
  }

  async timeline() {
    const { epochs } = await this.history()
    return new Timeline(epochs, async (number) => (await this.ask('epoch', number)).value)
  }

  onWelcome(welcome) {
    if (this.replica) this.seen.push(...this.replica.catchUp(welcome).entries)
    else this.replica = new Replica(welcome)
    Object.assign(this, { welcome, keys: welcome.keys, rules: welcome.rules, isLive: true })
    this.push()
  }

  onFrame(frame) {
    if (!this.isLive) return
    this.frames.push(frame)
    this.rules = frame.rules ?? this.rules
    if (frame.update) this.seen.push(...this.replica.receive(fromBase64(frame.update)).entries)
    if (!frame.turn) return
    this.replica.turn(frame.turn)
    expect(this.replica.epoch, 'The base that it made for itself').toBe(frame.turn.epoch)
    this.push()
  }

  send(update) {
    this.socket.emit('push', wrapUpdate(this.replica.epoch, update))
  }

  push() {
    if (!this.isLive) return
    for (const update of this.replica.takePushes()) this.send(update)
  }
}

/** A file for `createRoom`: all floor. */
export function emptyFile(width, height) {
  return `${','.repeat(width - 1)}\n`.repeat(height)
}

/** A budget that ends an epoch past `edits`, and carries `tail` edits over. */
export function shortEpochs(edits, tail = 0) {
  return { epoch: editsOnly(edits), tail: editsOnly(tail), lanes: 400 }
}
