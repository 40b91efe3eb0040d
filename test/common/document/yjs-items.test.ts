// `MazeDocument` builds and reads `Y.Item`s itself, for speed. These tests compare it with a document
// that uses only Yjs's public API, so that a Yjs release with other internals fails here.

import fc from 'fast-check'
import { decodeAny, encodeAny } from 'lib0/buffer'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { MazeDocument } from '../../../common/document/document.ts'
import { readPush } from '../../../common/document/push.ts'
import { anyChange } from '../../support/changes.ts'
import { edit, inOrder } from '../../support/history.ts'

/** Yjs writes these client ids in one, two and five bytes. */
const LANES = [1, 200, 4_000_000_000]

/** The layout of format 1, written with `Y.Array.push` and read with `Y.Array.toArray`. */
class PlainDocument {
  doc = new Y.Doc()
  lanes = this.doc.getMap('lanes')

  append(appends) {
    const updates = []
    this.doc.once('update', (update) => updates.push(update))
    this.doc.transact(() => {
      for (const { lane, author, edits } of appends) {
        this.doc.clientID = lane
        if (!this.lanes.has(`${lane}`)) this.lanes.set(`${lane}`, new Y.Array()).push([author])
        for (const { tab, n, gesture, time, clock, action } of edits) {
          this.lanes.get(`${lane}`).push([encodeAny([tab, n, gesture, time, clock, action])])
        }
      }
    })
    return updates[0]
  }

  entries() {
    return [...this.lanes].flatMap(([lane, elements]) => {
      const [author, ...rows] = elements.toArray()
      return rows.map((row) => {
        const [tab, n, gesture, time, clock, action] = decodeAny(row)
        return { tab, n, gesture, time, clock, action, lane: Number(lane), author }
      })
    })
  }
}

const anyAppend = fc.record({
  lane: fc.constantFrom(...LANES),
  actions: fc.array(anyChange(), { minLength: 1, maxLength: 3 }),
})

/** A list of transactions, each a list of appends to any lanes. */
const anyTransactions = fc
  .array(fc.array(anyAppend, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 6 })
  .map((transactions) => {
    let n = 0
    const toAppend = ({ lane, actions }) => ({
      lane,
      author: `author-${lane}`,
      edits: actions.map((action) => edit(++n, action)),
    })
    return transactions.map((appends) => appends.map(toAppend))
  })

const forAnyTransactions = (check) =>
  fc.assert(fc.property(anyTransactions, check), { numRuns: 100 })

const entriesOf = (transactions) =>
  transactions.flat().flatMap(({ edits, ...place }) => edits.map((one) => ({ ...one, ...place })))

const hex = (bytes) => Buffer.from(bytes).toString('hex')

test('appending gives the updates and the document that pushing onto a Y.Array gives', () => {
  forAnyTransactions((transactions) => {
    const [ours, plain] = [new MazeDocument(), new PlainDocument()]
    for (const appends of transactions) {
      expect(hex(ours.append(appends))).toBe(hex(plain.append(appends)))
    }
    expect(hex(ours.encode())).toBe(hex(Y.encodeStateAsUpdate(plain.doc)))
    expect(hex(ours.stateVector())).toBe(hex(Y.encodeStateVector(plain.doc)))
  })
})

test('a lane that was loaded from storage is extended in the same way', () => {
  forAnyTransactions(([last, ...earlier]) => {
    const [ours, plain] = [new MazeDocument(), new PlainDocument()]
    for (const appends of earlier) plain.append(appends)
    ours.merge([Y.encodeStateAsUpdate(plain.doc)])
    expect(hex(ours.append(last))).toBe(hex(plain.append(last)))
  })
})

test("each reads the other's updates, even in reverse order, as the edits that were made", () => {
  forAnyTransactions((transactions) => {
    const updatesBy = (writer) => transactions.map((one) => writer.append(one)).toReversed()
    const [ours, plain] = [new MazeDocument(), new PlainDocument()]
    const merged = updatesBy(new PlainDocument()).flatMap((update) => ours.merge([update]))
    for (const update of updatesBy(new MazeDocument())) Y.applyUpdate(plain.doc, update)
    expect(inOrder(merged)).toEqual(entriesOf(transactions))
    expect(inOrder(plain.entries())).toEqual(entriesOf(transactions))
  })
})

test('the server reads a push that was made with Y.Array', () => {
  forAnyTransactions((transactions) => {
    const plain = new PlainDocument()
    for (const append of transactions.flat()) {
      const { lane, edits } = append
      const after = plain.entries().filter((entry) => entry.lane === lane).length
      expect(readPush(plain.append([append]), lane)).toEqual({ after, edits })
    }
  })
})
