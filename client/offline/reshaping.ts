import { type Base, MazeDocument } from '../../common/document/document.ts'
import { compareEntries, type Edit, type Entry, isSwitch } from '../../common/document/edit.ts'
import { foldEntries } from '../../common/document/fold.ts'
import type { CatchUp } from '../../common/document/replica.ts'
import { Switches } from '../../common/document/switches.ts'
import { FLOOR } from '../../common/maze/cell.ts'
import type { Maze } from '../../common/maze/maze.ts'
import { editKey } from './shelf.ts'

// Edits that have waited may no longer mean what their author meant. These are the cases to ask about.

/** Two unrelated mazes of one size differ in about two fifths of their drawn cells, or more. */
const REDRAWN_SHARE = 1 / 3

interface Log {
  readonly base: Base
  /** The base's tail and the lanes, in order. */
  readonly entries: readonly Entry[]
}

/** Whether the edits replace the whole maze, and do not take that back. */
export function replacesMaze(edits: readonly Edit[]): boolean {
  const replaces = new Map<string, boolean>()
  for (const { tab, gesture, action } of edits) {
    const key = editKey({ tab, n: isSwitch(action) ? action.gesture : gesture })
    if (action.type === 'replace') replaces.set(key, true)
    else if (isSwitch(action) && replaces.has(key)) replaces.set(key, action.type === 'redo')
  }
  return [...replaces.values()].includes(true)
}

/**
 * Whether `answer` brings another maze, or another size, than the document `known` has.
 * `own` are the edits that were made on top of that, some of which may have been saved after all.
 */
export function wasReshaped(known: Uint8Array, answer: CatchUp, own: readonly Edit[]): boolean {
  const before = readLog([known])
  const after = readLog(answer.whole ? [answer.update] : [known, answer.update])
  const wasOn = reshapingsOf(before)
  const ownKeys = new Set(own.map(editKey))
  for (const [key, isOn] of reshapingsOf(after)) {
    if (!ownKeys.has(key) && isOn !== (wasOn.get(key) ?? false)) return true
  }
  if (!answer.whole) return false

  // A new epoch's base does not say which edits it has folded, so the mazes have to tell.
  const [old, fresh] = [before, after].map(({ base, entries }) => foldEntries(base.maze, entries))
  const resizes = own.some(({ action }) => action.type === 'resize')
  if (old.width !== fresh.width || old.height !== fresh.height) return !resizes
  const lastSeen = before.entries.at(-1)?.clock ?? before.base.clock
  const lastFolded = after.base.tail[0] ? after.base.tail[0].clock - 1 : after.base.clock
  return lastFolded > lastSeen && isRedrawn(old, fresh)
}

function readLog(updates: readonly Uint8Array[]): Log {
  const document = new MazeDocument()
  const inLanes = document.merge(updates).sort(compareEntries)
  const base = document.readBase()
  return { base, entries: [...base.tail, ...inLanes] }
}

/** Every replace and resize, and whether it is in effect. */
function reshapingsOf({ entries }: Log): Map<string, boolean> {
  const switches = new Switches(entries)
  return new Map(
    entries
      .filter(({ action }) => action.type === 'replace' || action.type === 'resize')
      .map((entry) => [editKey(entry), !switches.isOff(entry)]),
  )
}

function isRedrawn(old: Maze, fresh: Maze): boolean {
  let drawn = 0
  let changed = 0
  for (let index = 0; index < old.cells.length; index++) {
    if (old.cells[index] !== FLOOR || fresh.cells[index] !== FLOOR) drawn++
    if (old.cells[index] !== fresh.cells[index]) changed++
  }
  return changed > drawn * REDRAWN_SHARE
}
