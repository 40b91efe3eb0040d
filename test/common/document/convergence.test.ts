import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MazeDocument } from '../../../common/document/document.ts'
import { firstEpoch } from '../../../common/document/epoch.ts'
import { Fold } from '../../../common/document/fold.ts'
import { UndoHistory } from '../../../common/document/undo-history.ts'
import { changed } from '../../support/changes.ts'
import { anyDeed, highestClock, LANES, plainFold } from '../../support/history.ts'
import { anyMaze, expectLawful } from '../../support/mazes.ts'

/** Edits with no server to put things in order. `sent` holds every update of every peer. */
class Peer {
  copy = new MazeDocument()
  /** In the order of arrival. */
  entries = []

  constructor(lane, first, sent) {
    this.copy.merge([first])
    this.fold = new Fold(this.copy.readBase().maze)
    Object.assign(this, { lane, sent, history: new UndoHistory(`tab-of-${lane}`) })
  }

  act([step, change]) {
    const made = this.history[step](change)
    if (!made) return
    const edit = { ...made, clock: highestClock(this.entries) + 1 }
    const place = { lane: this.lane, author: `${this.lane}` }
    this.sent.push(this.copy.append([{ ...place, edits: [edit] }]))
    this.take([{ ...edit, ...place }])
  }

  receive(update) {
    const entries = this.copy.merge([update])
    this.take(entries)
    return entries.length
  }

  take(entries) {
    this.entries.push(...entries)
    this.fold.update(entries)
  }
}

const anyTurn = fc.record({
  who: fc.nat(LANES.length - 1),
  deed: anyDeed({ keepsPair: true }),
  hears: fc.array(fc.nat(), { maxLength: 2 }),
})

test('peers whose updates are reordered, duplicated and delayed converge, with T and L intact', () => {
  const met = { conflicts: 0, overtakings: 0 }
  const withPair = anyMaze().filter(({ teleporter }) => teleporter !== null)
  fc.assert(
    fc.property(withPair, fc.array(anyTurn, { maxLength: 40, size: 'max' }), (maze, turns) => {
      const sent = []
      const peers = LANES.map((lane) => new Peer(lane, firstEpoch(maze), sent))
      for (const { who, deed, hears } of turns) {
        const peer = peers[who]
        peer.act(deed)
        for (const pick of sent.length > 0 ? hears : []) peer.receive(sent[pick % sent.length])
        expectLawful(peer.fold.maze)
        expect(peer.fold.maze.teleporter).not.toBeNull()
      }

      // Everyone hears everything at last: newest first, and also what they have already.
      for (const peer of peers) {
        const counts = sent.toReversed().map((update) => peer.receive(update))
        if (counts.some((count) => count > 1)) met.overtakings++
        expect(peer.entries).toHaveLength(sent.length)
        expect(peer.fold.maze).toEqual(plainFold(maze, peers[0].entries))
        expect(peer.fold.maze.teleporter).not.toBeNull()
      }
      if (hasConflict(maze, peers[0].entries)) met.conflicts++
    }),
  )
  expect(met.conflicts).toBeGreaterThan(50)
  expect(met.overtakings).toBeGreaterThan(50)
})

/** Whether two changes with one clock, so made unaware of each other, depend on their order. */
function hasConflict(maze, entries) {
  const changes = entries.filter(({ action }) => !('gesture' in action))
  const after = (a, b) => JSON.stringify(changed(maze, a.action, b.action))
  return changes.some((a) =>
    changes.some((b) => a.clock === b.clock && after(a, b) !== after(b, a)),
  )
}
