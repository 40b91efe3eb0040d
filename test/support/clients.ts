// Clients for a room from `createRoom`. Each is closed when the test ends.

import { io } from 'socket.io-client'
import { expect, onTestFinished } from 'vitest'
import { PROTOCOL_VERSION } from '../../common/protocol/messages.ts'
import { randomId } from '../../common/random-id.ts'
import { Session } from '../../common/session/session.ts'
import { receivePieces } from './pieces.ts'

function credentials(room, { role = 'edit', name = 'Ada', ...overrides }) {
  const profile = { name, colour: null }
  return { room: room.id, key: room.keys[role], secret: randomId(20), profile, ...overrides }
}

/** `options` are `role`, `name` and those of a `Session`. */
export function sessionOptions(room, options = {}) {
  return { origin: room.origin, ...credentials(room, options) }
}

/** A session that is still connecting. */
export function openSession(room, options = {}) {
  const session = new Session(sessionOptions(room, options))
  onTestFinished(() => session.close())
  return session
}

/** A session that has the maze. */
export async function joinRoom(room, options = {}) {
  const session = openSession(room, options)
  await untilState(session, 'live')
  return session
}

export function untilState(session, state) {
  return expect.poll(() => session.connection.state.value).toBe(state)
}

export function untilSaved(...sessions) {
  return expect
    .poll(() => sessions.map(({ saveState }) => saveState.value))
    .toEqual(sessions.map(() => 'saved'))
}

export function mazeOf(session) {
  return session.shared.value.maze.value
}

/** `options` are `role`, `name` and those of a `JoinRequest`. */
export function joinRequest(room, options) {
  return credentials(room, { protocol: PROTOCOL_VERSION, progress: null, tabs: [], ...options })
}

/** A bare socket that records what it is sent. Rejects if the server turns it away. */
export async function connectSocket(room, socketOptions = {}) {
  const socket = io(room.origin, {
    forceNew: true,
    reconnection: false,
    transports: ['websocket'],
    ...socketOptions,
  })
  onTestFinished(() => socket.close())
  const frames = []
  const rejoins = []
  const dismissals = []
  socket.on('dismiss', (reason) => dismissals.push(reason))
  const inbox = receivePieces(socket)
  socket.on('frame', (frame) => frames.push(inbox.open(frame)))
  socket.on('rejoin', (reason) => rejoins.push(reason))
  await new Promise((resolve, reject) => socket.on('connect', resolve).on('connect_error', reject))
  /** Resolves with the server's answer. */
  const join = async (options = {}) =>
    inbox.open(await socket.emitWithAck('join', joinRequest(room, options)))
  return { socket, frames, rejoins, dismissals, join }
}
