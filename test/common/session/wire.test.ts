import { EventEmitter } from 'node:events'
import { expect, test } from 'vitest'
import { Wire } from '../../../common/session/wire.ts'
import { receivePieces } from '../../support/pieces.ts'

const LARGE = { update: Uint8Array.from({ length: 2_000_000 }, (_, at) => (at * at) >> 9) }

/** A wire to a receiver in this process, and the sizes of the updates that have arrived there. */
function wireToReceiver() {
  const far = new EventEmitter()
  const inbox = receivePieces(far)
  const socket = { on: () => {}, emit: (...message) => setImmediate(() => far.emit(...message)) }
  const wire = new Wire(socket, { onPiece: () => {}, onAnswer: () => {} })
  const arrived = []
  far.on('push', (envelope) => arrived.push(inbox.open(envelope).update.length))
  const send = (message) => wire.send(message, (envelope) => socket.emit('push', envelope))
  return { wire, send, arrived }
}

test('a small message waits behind a large one that is still being hashed', async () => {
  const { send, arrived } = wireToReceiver()
  send({ update: LARGE.update.slice() })
  send({ update: 'small' })
  await expect.poll(() => arrived).toEqual([2_000_000, 5])
})

test('a message that is given up while it is hashed never leaves', async () => {
  const { wire, send, arrived } = wireToReceiver()
  send({ update: LARGE.update.slice() })
  wire.clear()
  send({ update: LARGE.update.slice(1) })
  await expect.poll(() => arrived).toEqual([1_999_999])
})

test('a message that cannot be sent does not stop the next', async () => {
  const { wire, send, arrived } = wireToReceiver()
  const unreadable = {
    get update() {
      throw new Error('Unreadable.')
    },
  }
  expect(() => wire.send(unreadable, () => {})).toThrow('Unreadable.')
  send({ update: 'small' })
  await expect.poll(() => arrived).toEqual([5])
})
