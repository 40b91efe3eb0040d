import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { MazeDocument } from '../../../common/document/document.ts'
import { readPush } from '../../../common/document/push.ts'
import { dab, edit } from '../../support/history.ts'

const LANE = 7

/** An update for each list of edits, as one client sends them. */
function pushes(lane, ...lists) {
  const draft = new MazeDocument()
  return lists.map((edits) => draft.append([{ lane, author: 'ada', edits }]))
}

const [first, second, third] = pushes(LANE, [edit(1), edit(2)], [edit(3)], [edit(4)])
const [foreign] = pushes(LANE + 1, [edit(1)])

/** What the owner of the lane can do to it with Yjs itself. */
function tampered(tamper) {
  const doc = new Y.Doc()
  Y.applyUpdate(doc, first)
  doc.clientID = LANE
  const before = Y.encodeStateVector(doc)
  tamper(doc.getMap('lanes').get(`${LANE}`), doc)
  return Y.encodeStateAsUpdate(doc, before)
}

test('reads the edits of an append, and where in the lane they go', () => {
  expect(readPush(first, LANE)).toEqual({ after: 0, edits: [edit(1), edit(2)] })
  expect(readPush(second, LANE)).toEqual({ after: 2, edits: [edit(3)] })
  expect(
    readPush(
      tampered((lane) => lane.push([lane.get(2)])),
      LANE,
    )?.after,
  ).toBe(2)
})

test.each([
  ['no bytes', new Uint8Array()],
  ['an update that is cut short', first.slice(0, -5)],
  ['an update with nothing in it', tampered(() => {})],
  ['a lane without edits', pushes(LANE, [])[0]],
  ["another's lane", foreign],
  ["its own lane and another's", Y.mergeUpdates([first, foreign])],
  ['a gap', Y.mergeUpdates([first, third])],
  [
    'a deletion beside an append',
    tampered((lane) => {
      lane.push([lane.get(2)])
      lane.delete(1)
    }),
  ],
  ['an element that is not bytes', tampered((lane) => lane.push(['text']))],
  ['bytes that are no edit', tampered((lane) => lane.push([Uint8Array.of(1, 2, 3)]))],
  ['a new base', tampered((_lane, doc) => doc.getMap('meta').set('base', Uint8Array.of(0)))],
  ['one bad edit among good ones', pushes(LANE, [edit(1), edit(2, dab(-1, 0)), edit(3)])[0]],
])('refuses %s', (_name, update) => {
  expect(readPush(update, LANE)).toBeNull()
})

test('whatever it reads from a damaged update can be stored and read back', () => {
  const outcomes = new Set()
  fc.assert(
    fc.property(fc.nat(first.length - 1), fc.nat(255), (at, byte) => {
      const push = readPush(first.with(at, byte), LANE)
      outcomes.add(push ? 'read' : 'refused')
      if (!push) return
      expect(new MazeDocument().merge(pushes(LANE, push.edits))).toMatchObject(push.edits)
    }),
    { numRuns: 2000 },
  )
  expect(outcomes.size).toBe(2)
})
