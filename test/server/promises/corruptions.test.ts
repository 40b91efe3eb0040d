import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MazeDocument } from '../../../common/document/document.ts'
import { Replica } from '../../../common/document/replica.ts'
import { PROTOCOL_VERSION, pushMessage } from '../../../common/protocol/messages.ts'
import { randomId } from '../../../common/random-id.ts'
import { SqliteStore } from '../../../server/storage/sqlite-store.ts'
import { anyChange } from '../../support/changes.ts'
import { connectSocket, joinRequest } from '../../support/clients.ts'
import { corruptBytes, corruptText, corruptValue } from '../../support/corruption.ts'
import { dab, edit } from '../../support/history.ts'
import { expectLawful } from '../../support/mazes.ts'
import { seededDice } from '../../support/seed.ts'
import { emptyFile, serve, storedEntries } from '../../support/server.ts'
import { IS_SOAK, report, SOAK_TIMEOUT } from '../../support/soak.ts'
import { joinClient } from '../../support/test-client.ts'

/** Each room gets only so many, since every revert that is accepted replays all of its history. */
const CORRUPTIONS = 2000
const ROOMS = [...Array(IS_SOAK ? 50 : 1).keys()]
const SENDERS = 10
/** Few enough to stay within one connection's allowance of requests. */
const ROUNDS_A_CONNECTION = 100
const CHANGES = fc.sample(anyChange(), 500)
const VIEW = { x: 0, y: 0, width: 4, height: 4 }

/** A host's bare socket. The replica only tells it the room's clock and what to ask for in a join. */
class Sender {
  tab = randomId(10)
  secret = randomId(20)

  constructor(room) {
    this.room = room
  }

  async connect() {
    this.socket?.close()
    this.socket = (await connectSocket(this.room)).socket
    await this.join()
  }

  /** Rejects if the connection closes first. */
  async join() {
    const { room, secret, tab, replica } = this
    const progress = replica?.progress() ?? null
    const request = joinRequest(room, { role: 'host', secret, progress, tabs: [tab] })
    this.answer = await this.socket.emitWithAck('join', request)
    if (this.answer.type !== 'welcome') return
    this.author = this.answer.author
    if (replica) replica.catchUp(this.answer)
    else this.replica = new Replica(this.answer)
  }
}

/** Every message as a page sends it. This push is empty: `damagedPush` sees to the contents. */
function messagesOf({ room, secret, tab, author, replica }) {
  const profile = { name: 'Eve', colour: 1 }
  const sketch = { shape: 'line', thin: false, from: [0, 0], to: [1, 1] }
  const join = { protocol: PROTOCOL_VERSION, room: room.id, key: room.keys.host, profile }
  return [
    ['join', { ...join, secret, progress: replica.progress(), tabs: [tab] }],
    ['push', pushMessage(replica.epoch, Uint8Array.of(0, 0))],
    ['presence', { cursor: [1, 2], view: VIEW, sketch, ping: [1, 1] }],
    ['profile', profile],
    ['offer', { field: 'update', isBytes: true, parts: [['name', 2]] }],
    ['piece', [0, 0, Uint8Array.of(0, 0)]],
    ['push', { epoch: replica.epoch, parcels: ['update'], shape: 'first', seen: 0 }],
    ['host', { type: 'summon', view: VIEW }],
    ['host', { type: 'give-pen', author }],
    ['version', { type: 'name', name: 'Draft', instant: { epoch: 0, clock: 1, lane: 1 } }],
    ['version', { type: 'remove', id: 'abcdefghij' }],
    ['epoch', 0],
  ]
}

/** A push of the next edits of the sender's new lane, with one kind of damage. */
function damagedPush(sender, n, roll) {
  const { lane, author } = sender.answer
  const actions = [
    CHANGES[roll(CHANGES.length)],
    CHANGES[roll(CHANGES.length)],
    { type: 'undo', gesture: 1 + roll(n - 1) },
    { type: 'revert', author },
  ]
  const { clock } = sender.replica.add(edit(n)).entries[0]
  sender.replica.dropUnsaved()
  // A damaged number can use up a tab, so each push has its own.
  const made = edit(n, actions[roll(actions.length)], { tab: `tab-number-${n}`, clock })
  const encode = (one) => new MazeDocument().append([{ lane, author, edits: [one] }])
  return roll(2) ? corruptBytes(encode(made), roll) : encode({ ...corruptValue(made, roll) })
}

/** Sends a damaged push and one other damaged message, and falls into step again. */
async function sendDamaged(sender, n, roll) {
  const { socket } = sender
  socket.emit('push', pushMessage(sender.replica.epoch, damagedPush(sender, n, roll)))
  // A request is answered only after the pushes before it have been dealt with.
  await socket.emitWithAck('epoch', Number.MAX_SAFE_INTEGER)

  const messages = messagesOf(sender)
  const [name, message] = messages[roll(messages.length)]
  if (roll(20) > 0) socket.emit(name, corruptValue(message, roll), () => {})
  else socket.io.engine.write(corruptText(`299999${JSON.stringify([name, message])}`, roll))

  // Damage to socket.io's own framing closes the connection.
  await (n % ROUNDS_A_CONNECTION ? sender.join().catch(() => sender.connect()) : sender.connect())
  expect(sender.answer).toMatchObject({ type: 'welcome', lost: false })
}

test.each(ROOMS)(
  "damaged messages never crash the server, alter another's lane or leave room %i unloadable",
  async (round) => {
    const server = await serve()
    const room = await server.createRoom(emptyFile(8, 8))
    const bystander = await joinClient(room)
    const senders = Array.from({ length: SENDERS }, () => new Sender(room))
    await Promise.all(senders.map((sender) => sender.connect()))
    const written = []
    await Promise.all(
      senders.map(async (sender, index) => {
        const roll = seededDice(round * SENDERS + index)
        for (let n = 2; n < 2 + CORRUPTIONS / 2 / SENDERS; n++) {
          await sendDamaged(sender, n, roll)
          if (index > 0 || n % 10 > 0) continue
          written.push(dab(roll(8), roll(8), roll(10)))
          bystander.draw(written.at(-1))
        }
      }),
    )
    await expect.poll(() => bystander.isSaved).toBe(true)
    // A resize that survives its damage sets aside the edits that cross it, as any resize does.
    const drafts = bystander.session.drafts.value
    const reasons = [
      ...drafts.map(({ reason }) => reason),
      ...bystander.objections.map(([reason]) => reason),
    ]
    const otherReasons = reasons.filter((reason) => reason !== 'reshaped')
    expect([otherReasons, bystander.dismissals, bystander.drops]).toEqual([[], [], []])
    const drafted = drafts.flatMap(({ edits }) => edits.map(({ action }) => action))
    expect(server.output.stderr).toBe('')

    await server.restart()
    const maze = await server.exportMaze(room)
    expectLawful(maze)
    await bystander.connect()
    expect(bystander.maze).toEqual(maze)
    await server.kill()

    const store = new SqliteStore(server.data)
    const entries = await storedEntries(store, room)
    await store.close()
    const own = entries.filter(({ author }) => author === bystander.author)
    const authors = new Set([bystander, ...senders].map(({ author }) => author))
    expect(own.map(({ action }) => action)).toEqual(written.filter((one) => !drafted.includes(one)))
    expect(entries.filter(({ author }) => !authors.has(author))).toEqual([])
    // Some damage leaves a valid edit, which shows that the rest was refused for its damage alone.
    const accepted = entries.length - own.length
    expect(accepted).toBeGreaterThan(CORRUPTIONS / 200)
    report({ corruptions: CORRUPTIONS, accepted })
  },
  SOAK_TIMEOUT,
)
