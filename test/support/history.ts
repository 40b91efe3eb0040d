// Edits as people make them, and a slow, plain fold to hold the real ones to.

import fc from 'fast-check'
import { MazeDocument } from '../../common/document/document.ts'
import { terrainInk } from '../../common/document/ink.ts'
import { nextEpoch } from '../../common/document/next-epoch.ts'
import { paintDabs } from '../../common/document/paint.ts'
import { UndoHistory } from '../../common/document/undo-history.ts'
import { SOLID } from '../../common/maze/cell.ts'
import { anyChange, changed } from './changes.ts'

export const LANES = [1, 2, 3]

/** Paints one cell, solid unless a cost is given. */
export function dab(x, y, terrain = SOLID) {
  return paintDabs([[x, y, terrainInk(terrain)]])
}

/** The `n`th edit of a tab, as a gesture of its own. */
export function edit(n, action = dab(1, 0), overrides = {}) {
  return { tab: 'first-tab', n, gesture: n, time: 0, clock: n, action, ...overrides }
}

export function entry(n, action, overrides) {
  return edit(n, action, { lane: 1, author: 'ada', ...overrides })
}

/** A limit on the number of edits, and on nothing else. */
export function editsOnly(edits) {
  return { edits, bytes: Infinity, cells: Infinity }
}

/** A budget that ends an epoch past `edits`, and carries `tail` edits over. */
export function shortEpochs(edits, tail = 0) {
  return { epoch: editsOnly(edits), tail: editsOnly(tail), lanes: 400 }
}

/** An encoded epoch with the entries added to their lanes. */
export function appended(epoch, ...entries) {
  const copy = new MazeDocument()
  copy.merge([epoch])
  copy.append(entries.map((one) => ({ lane: one.lane, author: one.author, edits: [one] })))
  return copy.encode()
}

/** The first update of the epoch that follows these. */
export function epochAfter(recent, tail) {
  return nextEpoch(recent, tail).firstUpdate
}

/** Something that a person does, as the name of a method of `UndoHistory` and its argument. */
export function anyDeed(options) {
  return fc.oneof(
    fc.tuple(fc.constant('draw'), anyChange(options)),
    fc.tuple(fc.constantFrom('lift', 'lift', 'undo', 'undo', 'redo', 'redo', 'cancel')),
  )
}

/** The entries of three people, each of whom may not yet have seen the others' latest. */
export function anyHistory() {
  const revert = fc
    .constantFrom(...LANES)
    .map((lane) => ['draw', { type: 'revert', author: `${lane}` }])
  const deed = fc.oneof({ weight: 12, arbitrary: anyDeed() }, revert)
  const turn = fc.record({ lane: fc.constantFrom(...LANES), lag: fc.nat(3), deed })
  return fc.array(turn, { maxLength: 40, size: 'max' }).map((turns) => {
    const histories = new Map(LANES.map((lane) => [lane, new UndoHistory(`tab-of-${lane}`)]))
    const entries = []
    for (const { lane, lag, deed } of turns) {
      const made = histories.get(lane)[deed[0]](deed[1])
      const seen = entries.filter((other, at) => other.lane === lane || at < entries.length - lag)
      const clock = highestClock(seen) + 1
      if (made) entries.push({ ...made, lane, clock, author: `${lane}` })
    }
    return entries
  })
}

export function highestClock(entries) {
  return Math.max(0, ...entries.map(({ clock }) => clock))
}

export function inOrder(entries) {
  return entries.toSorted((a, b) => a.clock - b.clock || a.lane - b.lane)
}

export function plainFold(maze, entries) {
  const ordered = inOrder(entries)
  const switches = ordered.filter(({ action }) => 'gesture' in action)
  const isUndone = ({ author, tab, gesture }) =>
    switches.findLast(
      (one) => one.author === author && one.tab === tab && one.action.gesture === gesture,
    )?.action.type === 'undo'
  const standing = ordered.filter((one) => !switches.includes(one) && !isUndone(one))
  const isReverted = ({ author }, at) =>
    standing.slice(at).some(({ action }) => action.type === 'revert' && action.author === author)
  const drawn = standing.filter((one, at) => one.action.type !== 'revert' && !isReverted(one, at))
  return changed(maze, ...drawn.map(({ action }) => action))
}
