import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MazeDocument } from '../../../common/document/document.ts'
import { clockStep } from '../../../common/document/edit.ts'
import { readEpoch } from '../../../common/document/encoded-epoch.ts'
import { firstEpoch, mazeOfEpoch } from '../../../common/document/epoch.ts'
import { readPush } from '../../../common/document/push.ts'
import { Replica } from '../../../common/document/replica.ts'
import { turnTo } from '../../../common/document/turn.ts'
import { blankMaze } from '../../../common/maze/maze.ts'
import { anyChange, changed } from '../../support/changes.ts'
import {
  anyHistory,
  appended,
  dab,
  edit,
  editsOnly,
  entry,
  epochAfter,
} from '../../support/history.ts'
import { anyMaze, drawing, drawn } from '../../support/mazes.ts'

const takeUpdates = (replica) => replica.takePushes().map(({ update }) => update)

/** A replica on lane 1, and the server's document that it was given. */
function joined() {
  const stored = new MazeDocument()
  stored.merge([firstEpoch(drawn('S... ...G'))])
  const answer = (lane, whole, saved, update) => {
    return { epoch: 'epoch', author: 'ada', lane, whole, saved: { 'first-tab': saved }, update }
  }
  const replica = new Replica(answer(1, true, 0, stored.encode()))
  return {
    replica,
    save: (update) => stored.append([{ lane: 1, author: 'ada', ...readPush(update, 1) }]),
    saveOthers: (...edits) => stored.append([{ lane: 9, author: 'bo', edits }]),
    rejoin({ whole, saved }) {
      const update = whole ? stored.encode() : stored.encodeSince(replica.progress().vector)
      return replica.catchUp(answer(2, whole, saved, update))
    },
  }
}

const others = (n, action) => edit(n, action, { tab: 'second-tab' })
const numbers = (edits) => edits.map(({ n }) => n)

test('an edit shows at once, and is unsaved until the server sends it back', () => {
  const { replica, save } = joined()
  replica.add(edit(1, dab(1, 0)))
  const [push] = takeUpdates(replica)
  replica.add(edit(2, dab(2, 0)))
  expect([drawing(replica.maze), numbers(replica.unsaved)]).toEqual(['S##. ...G', [1, 2]])

  expect(replica.receive(save(push))).toEqual({ entries: [], areas: [] })
  expect(numbers(replica.unsaved)).toEqual([2])
  expect(takeUpdates(replica).map((next) => readPush(next, 1))).toEqual([
    { after: 1, edits: [edit(2, dab(2, 0))] },
  ])
  expect(takeUpdates(replica)).toEqual([])
})

test('an edit lands after all that its author has seen', () => {
  const { replica, saveOthers } = joined()
  replica.receive(saveOthers(others(1, dab(1, 0)), others(2, dab(1, 0, 5))))
  replica.add(edit(1, dab(1, 0, 2)))
  expect(drawing(replica.maze)).toBe('S2.. ...G')
})

test.each([
  ['what is missing', false],
  ['a whole document', true],
])('after catching up on %s, only the unsaved edits go out again, and last', (_name, whole) => {
  const { replica, save, saveOthers, rejoin } = joined()
  replica.add(edit(1, dab(1, 0)))
  save(takeUpdates(replica)[0])
  replica.add(edit(2, dab(2, 0)))
  replica.takePushes()
  saveOthers(...[1, 2, 3].map((x) => others(x, dab(x, 0, 5))))

  rejoin({ whole, saved: 1 })
  expect(drawing(replica.maze)).toBe('S5#5 ...G')
  expect(takeUpdates(replica).map((push) => readPush(push, 2))).toEqual([
    { after: 0, edits: [edit(2, dab(2, 0), { clock: 4 })] },
  ])
})

test('a whole document reports as new only the edits that were not seen before', () => {
  const { replica, saveOthers, rejoin } = joined()
  replica.receive(saveOthers(others(1)))
  saveOthers(others(2))
  expect(numbers(rejoin({ whole: true, saved: 0 }).entries)).toEqual([2])
})

test("giving up the unsaved edits leaves the saved ones, and others' too", () => {
  const { replica, save, saveOthers } = joined()
  replica.add(edit(1, dab(1, 0)))
  replica.receive(save(takeUpdates(replica)[0]))
  replica.add(edit(2, dab(2, 0)))
  replica.add(edit(3, { type: 'undo', gesture: 1 }))
  replica.receive(saveOthers(others(2, dab(3, 0))))
  replica.dropUnsaved()
  expect([drawing(replica.maze), replica.unsaved]).toEqual(['S#.# ...G', []])
})

test('a long backlog goes out in pieces that follow on from each other', () => {
  const { replica } = joined()
  const backlog = Array.from({ length: 600 }, (_, at) => edit(at + 1))
  for (const made of backlog) replica.add(made)
  const pieces = takeUpdates(replica).map((push) => readPush(push, 1))
  expect(pieces.map(({ after }) => after)).toEqual([0, 250, 500])
  expect(pieces.flatMap(({ edits }) => edits)).toEqual(backlog)
})

test('at a turn it makes the base that the server has made, and keeps its unsaved edits on top', () => {
  let withTail = 0
  fc.assert(
    fc.property(anyMaze(), anyHistory(), fc.nat(6), anyChange(), (maze, history, length, own) => {
      const closed = appended(firstEpoch(maze), ...history)
      const founding = epochAfter([closed], editsOnly(length))
      const { base } = readEpoch(founding)
      const { tail, clock } = base
      if (tail.length > 0 && tail.length < history.length) withTail++
      const replica = new Replica({ epoch: 'old', lane: 9, author: 'ada', update: closed })
      replica.add(edit(1, own))
      replica.takePushes()

      replica.turn(turnTo('new', base))
      expect(readEpoch(replica.snapshot().update)).toEqual(readEpoch(founding))
      expect(replica.maze).toEqual(changed(mazeOfEpoch(founding), own))
      expect(takeUpdates(replica).map((push) => readPush(push, 9))).toEqual([
        { after: 0, edits: [edit(1, own, { clock: clock + clockStep(own) })] },
      ])
      expect(replica.progress().epoch).toBe('new')
    }),
    { numRuns: 200 },
  )
  expect(withTail).toBeGreaterThan(50)
})

test('in a large maze too it makes the base that the server has made, epoch after epoch', () => {
  const blank = blankMaze('block', 1100, 1000)
  let epoch = firstEpoch({ ...blank, cells: blank.cells.map((_, index) => (index % 7) % 2) })
  const replica = new Replica({ epoch: '0', lane: 9, author: 'ada', update: epoch })
  // The second brings a cost into the maze, and the third takes it out again.
  for (const [at, change] of [
    dab(1, 0),
    dab(1099, 999, 5),
    dab(1099, 999),
    dab(8, 7, 1),
  ].entries()) {
    const closed = appended(epoch, entry(at + 1, change))
    epoch = epochAfter([closed], editsOnly(0))
    replica.receive(closed)
    replica.turn(turnTo(`${at + 1}`, readEpoch(epoch).base))
    expect(replica.epoch).toBe(`${at + 1}`)
  }
})

test('a turn to a base that it cannot make leaves it in its epoch, with its maze and its edits', () => {
  const { replica } = joined()
  const before = replica.snapshot()
  replica.add(edit(1, dab(1, 0)))
  replica.turn(turnTo('new', readEpoch(firstEpoch(drawn('S..# ...G'))).base))
  expect(replica.snapshot()).toEqual(before)
  expect([drawing(replica.maze), numbers(replica.unsaved)]).toEqual(['S#.. ...G', [1]])
})

test('knows when an undo is of a gesture that has been folded', () => {
  const closed = appended(firstEpoch(drawn('S... ...G')), entry(1, dab(1, 0)), entry(2, dab(2, 0)))
  const update = epochAfter([closed], editsOnly(1))
  const replica = new Replica({ epoch: 'epoch', lane: 9, author: 'ada', update })
  replica.add(edit(3, { type: 'undo', gesture: 2 }))
  expect([drawing(replica.maze), replica.isReachingBack]).toEqual(['S#.. ...G', false])
  replica.add(edit(4, { type: 'undo', gesture: 1 }))
  expect([drawing(replica.maze), replica.isReachingBack]).toEqual(['S#.. ...G', true])
})
