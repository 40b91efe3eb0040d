// Mazeroom, and a client that speaks its wire protocol without keeping a maze.

import { EventEmitter } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { Decoder, Encoder, PacketType } from 'socket.io-parser'
import * as Y from 'yjs'
import { PUSH_LIMIT } from '../../../common/document/budget.ts'
import { decodeEdit, MazeDocument } from '../../../common/document/document.ts'
import { clockStep } from '../../../common/document/edit.ts'
import { readEpoch } from '../../../common/document/encoded-epoch.ts'
import { terrainInk } from '../../../common/document/ink.ts'
import { paintDabs } from '../../../common/document/paint.ts'
import { formatNamed } from '../../../common/formats/list.ts'
import { FLOOR, SOLID } from '../../../common/maze/cell.ts'
import { blankMaze } from '../../../common/maze/maze.ts'
import { PROTOCOL_VERSION, pushMessage, updateIn } from '../../../common/protocol/messages.ts'
import { parseRoomLink, roomLink } from '../../../common/protocol/rules.ts'
import { randomId } from '../../../common/random-id.ts'
import { Session } from '../../../common/session/session.ts'
import { until } from '../../../common/session/until.ts'
import { receivePieces } from '../../support/pieces.ts'
import { startServer } from '../harness/server.ts'
import { openSocket, readingOnce } from './socket.ts'
import { SIDE, strokeOf } from './strokes.ts'

/** How Engine.IO's text packets begin. */
const [OPEN, PING, PONG, MESSAGE] = ['0', '2', '3', '4']
const FRAME = `${MESSAGE}${PacketType.EVENT}["frame"`
const TAB = 'writer-no-'
const EMPTY_VECTOR = Uint8Array.of(0)
const EDITS_A_GESTURE = 20

export async function startMazeroom() {
  const server = await startServer()
  return {
    origin: server.origin,
    pid: server.pid,
    metric: server.metric,
    createRoom: (maze = blankMaze('block', SIDE, SIDE)) =>
      server.createRoom(formatNamed('json').write(maze)),
    split,
    enter: (room, id, onEdits) => new Client(room, id, onEdits).ready,
  }
}

/** The page's own session, once it has joined. */
export async function openSession(link) {
  const profile = { name: 'Ada Lovelace', colour: null }
  const session = new Session({ ...parseRoomLink(link), secret: randomId(20), profile })
  await until(() => session.connection.state.value === 'live')
  return session
}

/** Splits a room, and gives its groups as `createRoom` gives a room. */
async function split({ links }, count) {
  const host = await openSession(links.host)
  await host.request('groups', { type: 'split', count, joining: 'deal' })
  const groups = []
  while (groups.length < count) {
    const { room, keys } = await host.request('enterGroup', { number: groups.length + 1 })
    groups.push({ id: room, links: { edit: roomLink(host.options.origin, room, keys.edit) } })
  }
  host.close()
  return groups
}

export function joinRequest({ id, links }) {
  const key = new URL(links.edit).hash.slice(1)
  const who = { secret: randomId(20), profile: { name: 'Ada Lovelace', colour: null } }
  return { protocol: PROTOCOL_VERSION, room: id, key, ...who, progress: null, tabs: [] }
}

function paintOf(cell, isSolid) {
  return paintDabs([[...cell, terrainInk(isSolid ? SOLID : FLOOR)]])
}

/** Draws in full pushes, each after the last is saved, until the client has made so many edits. */
export async function writeEdits(client, edits) {
  while (client.n < edits) {
    const length = Math.min(PUSH_LIMIT.edits, edits - client.n)
    const strokes = Array.from({ length }, (_, at) => strokeOf(client.id, client.n + at))
    client.draw(strokes.map(({ cell, isSolid }) => paintOf(cell, isSolid)))
    while (client.unsaved.length > 0) await sleep(1)
  }
}

const named = ({ tab, n, clock }) => ({ writer: Number(tab.slice(TAB.length)), n, clock })

function contentsOf(frame) {
  const update = updateIn(frame)
  const edits = (update ? Y.decodeUpdate(update).structs : [])
    .filter(({ content }) => content instanceof Y.ContentBinary)
    .map(({ content }) => named(decodeEdit(content.content)))
  return { edits, turn: frame.turn }
}

/** Gives the envelope instead, if some of the frame has come in pieces. */
const readFrame = readingOnce((message) => {
  const [, frame] = JSON.parse(message.subarray(2))
  return frame.parcels ? { envelope: frame } : contentsOf(frame)
})

const editsInEpoch = readingOnce((update) => {
  const { base, entries } = readEpoch(update)
  return [...base.tail, ...entries].map(named)
})

class Client {
  unsaved = []
  n = 0
  clock = 0
  savedClock = 0
  rejoins = 0
  /** Null while it is joining. */
  place = null
  pieces = new EventEmitter()
  inbox = receivePieces(this.pieces)

  constructor(room, id, onEdits) {
    Object.assign(this, { id, onEdits, tab: TAB + id })
    this.request = { ...joinRequest(room), tabs: [this.tab] }
    this.ready = new Promise((resolve) => {
      this.onWelcome = () => resolve(this)
    })
    this.decoder = new Decoder().on('decoded', (packet) => this.onPacket(packet))
    this.socket = openSocket(new URL('/socket.io/?EIO=4&transport=websocket', room.links.edit))
    this.socket.on('message', (message, isBinary) => this.onMessage(message, isBinary))
  }

  paint(cell, isSolid) {
    this.draw([paintOf(cell, isSolid)])
  }

  /** Sends the actions in one push. */
  draw(actions) {
    const time = Math.floor(Date.now() / 1000)
    const edits = actions.map((action) => {
      const n = ++this.n
      return { tab: this.tab, n, gesture: n - ((n - 1) % EDITS_A_GESTURE), time, action }
    })
    this.unsaved.push(...edits)
    this.push(edits)
  }

  point(cursor) {
    if (this.place) this.send({ data: ['presence', { cursor }] })
  }

  close() {
    this.socket.leave()
  }

  push(edits) {
    if (!this.place || edits.length === 0) return
    const clocked = edits.map((edit) => ({ ...edit, clock: this.nextClock(edit.action) }))
    const update = this.draft.append([{ ...this.place, edits: clocked }])
    this.send({ data: ['push', pushMessage(this.place.epoch, update)] })
  }

  nextClock(action) {
    this.clock += clockStep(action)
    return this.clock
  }

  send(packet) {
    const [text, ...attached] = new Encoder().encode({ type: PacketType.EVENT, ...packet })
    for (const message of [MESSAGE + text, ...attached]) this.socket.send(message)
  }

  onMessage(message, isBinary) {
    const head = message.toString('latin1', 0, FRAME.length)
    if (isBinary) this.decoder.add(message)
    else if (head === FRAME) this.onFrame(readFrame(message))
    else if (head[0] === OPEN) this.send({ type: PacketType.CONNECT })
    else if (head[0] === PING) this.socket.send(PONG)
    else this.decoder.add(message.toString('utf8', 1))
  }

  onFrame({ envelope, ...whole }) {
    const { edits, turn } = envelope ? contentsOf(this.inbox.open(envelope)) : whole
    this.take(edits)
    if (turn) this.moveTo({ ...this.place, epoch: turn.epoch })
  }

  onPacket({ type, id, data }) {
    const reply = (...answer) => this.send({ type: PacketType.ACK, id, data: answer })
    if (type === PacketType.CONNECT || data[0] === 'rejoin') this.join(data[1])
    else if (data[0] === 'frame') this.onFrame({ envelope: data[1] })
    else if (data[0].type === 'welcome') this.catchUp(this.inbox.open(data[0]))
    else if (id !== undefined && type === PacketType.EVENT) this.pieces.emit(...data, reply)
    else throw new Error(`The server said ${JSON.stringify(data)}.`)
  }

  join(reason) {
    if (![undefined, 'new-epoch', 'out-of-step'].includes(reason)) {
      throw new Error(`A push was refused: ${reason}.`)
    }
    if (reason) this.rejoins++
    this.place = null
    this.send({ id: 0, data: ['join', this.request] })
  }

  catchUp({ epoch, update, lane, author }) {
    this.take(editsInEpoch(update))
    this.moveTo({ epoch, lane, author })
    this.onWelcome()
  }

  moveTo({ epoch, lane, author }) {
    this.request.progress = { epoch, vector: EMPTY_VECTOR }
    this.place = { epoch, lane, author }
    this.draft = new MazeDocument()
    this.clock = this.savedClock
    this.push(this.unsaved)
  }

  take(edits) {
    for (const { writer, n, clock } of edits) {
      this.savedClock = Math.max(this.savedClock, clock)
      this.clock = Math.max(this.clock, clock)
      if (writer === this.id && n === this.unsaved[0]?.n) this.unsaved.shift()
    }
    this.onEdits(edits)
  }
}
