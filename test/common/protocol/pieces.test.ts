import { digest } from 'lib0/hash/sha256'
import { expect, test } from 'vitest'
import { Inbox } from '../../../common/protocol/pieces/inbox.ts'
import { Outbox } from '../../../common/protocol/pieces/outbox.ts'
import { MAX_PART_BYTES, MAX_WHOLE_BYTES, wrap } from '../../../common/protocol/pieces/parcel.ts'
import { PartStore } from '../../../common/protocol/pieces/part-store.ts'
import { describeTransfer } from '../../../common/protocol/pieces/transfer.ts'
import { seededDice } from '../../support/seed.ts'

const MB = 1_000_000

function randomBytes(length, seed = 0) {
  const roll = seededDice(seed)
  return Uint8Array.from({ length }, () => roll(256))
}

/** An outbox and an inbox, with a link between them that carries one message at each `step`. */
function connect(store = new PartStore(10 * MB), owner = '') {
  const inbox = new Inbox(store, owner)
  const underWay = []
  const link = { inbox, underWay, received: [], carried: 0 }
  link.outbox = new Outbox({
    offer: (offer, reply) => underWay.push(() => reply(inbox.takeOffer(offer))),
    probe: (reply) => underWay.push(reply),
    piece: (piece, reply) =>
      underWay.push(() => {
        link.carried += piece[2].length
        inbox.takePiece(piece)
        reply()
      }),
  })
  link.send = (message) =>
    link.outbox.send(wrap(message, digest), (envelope) =>
      underWay.push(() => link.received.push(inbox.open(envelope))),
    )
  link.run = (isDone = () => false) => {
    while (underWay.length > 0 && !isDone()) underWay.shift()()
  }
  return link
}

/** `toEqual` takes seconds for a megabyte. */
const fingerprint = ({ update, ...rest }) => ({ ...rest, update: update && digest(update) })

test('messages of every size arrive whole and in order', () => {
  const sizes = [0, MAX_WHOLE_BYTES, MAX_WHOLE_BYTES + 1, 1, MAX_PART_BYTES + 1, 400_000, 2]
  const people = Array.from({ length: 2000 }, (_, id) => ({
    id,
    name: `迷路 ${id}`,
    at: [0.1, null],
  }))
  const sent = [
    ...sizes.map((size) => ({ size, update: randomBytes(size, size) })),
    { people, update: new Uint8Array(500_000), small: true },
  ]
  const link = connect()
  for (const message of sent) link.send(message)
  link.run()
  expect(link.received.map(fingerprint)).toEqual(sent.map(fingerprint))
  expect([link.inbox.transfer, link.outbox.transfer]).toEqual([null, null])
})

test.each([
  ['one large message', 1, MB],
  ['many small ones', 1000, 1000],
])('of %s, only a little is sent ahead of the answers', (_, count, size) => {
  const link = connect()
  for (let made = 0; made < count; made++) link.send({ update: randomBytes(size) })
  if (count === 1) link.underWay.shift()()
  expect(link.underWay.length).toBeLessThan(50)
  expect(link.outbox.isEmpty).toBe(false)
  link.run()
  expect(link.received).toHaveLength(count)
})

/** Returns a store that holds the first 600 kB of the bytes. */
function cutOff(update, owner) {
  const store = new PartStore(10 * MB)
  const first = connect(store, owner)
  first.send({ update })
  first.run(() => first.carried >= 600_000)
  expect(first.inbox.transfer).toEqual({ done: first.carried, total: update.length })
  first.inbox.close()
  return store
}

test('a message that was cut off goes on where it was, even with another beginning', () => {
  const body = randomBytes(MB)
  const link = connect(cutOff(body))
  const update = new Uint8Array([...randomBytes(777, 1), ...body])
  link.send({ update })
  link.run()
  expect(link.received.map(fingerprint)).toEqual([fingerprint({ update })])
  expect(link.carried).toBeLessThanOrEqual(400_777 + MAX_PART_BYTES)
})

test("one sender's parts are not taken for another's", () => {
  const update = randomBytes(MB)
  const link = connect(cutOff(update, 'ada'), 'bo')
  link.send({ update })
  link.run()
  expect(link.carried).toBe(MB)
})

test('the parts of a message are kept until the next large one, or until the connection ends', () => {
  const store = new PartStore(10 * MB)
  const [first, second] = [randomBytes(300_000, 1), randomBytes(300_000, 2)]
  const costOf = (link, update) => {
    link.carried = 0
    link.send({ update })
    link.run()
    return link.carried
  }
  const link = connect(store)
  const costs = [first, first, second, first].map((update) => costOf(link, update))
  link.inbox.close()
  expect([...costs, costOf(connect(store), first)]).toEqual([300_000, 0, 300_000, 300_000, 300_000])
})

test.each([1000, 1])('a full store forgets its oldest parts, those of %i bytes too', (size) => {
  const store = new PartStore(2500)
  for (const key of 'abc') store.add(key, { bytes: new Uint8Array(size), filled: size })
  expect([...'abc'].filter((key) => store.get(key))).toEqual(['b', 'c'])
})

test.each([
  ['leaves a gap', [0, 1, Uint8Array.of(1)]],
  ['is too long', [0, 0, Uint8Array.of(1, 2, 3)]],
  ['is of no part', [1, 0, Uint8Array.of(1, 2)]],
])('a piece that %s leaves its message incomplete', (_, piece) => {
  const inbox = new Inbox(new PartStore(MB))
  inbox.takeOffer({ field: 'update', isBytes: true, parts: [['name', 2]] })
  inbox.takePiece(piece)
  expect(inbox.open({ parcels: ['update'] })).toBeNull()
})

test('progress is given in one unit', () => {
  expect(describeTransfer({ done: 420_000, total: 2_100_000 })).toBe('0.4 of 2.1 MB')
  expect(describeTransfer({ done: 4200, total: 210_000 })).toBe('4 of 210 kB')
})
