import { type Edit, editKey, isSwitch } from './edit.ts'
import { lastReshaping, readEpoch } from './epoch.ts'
import type { CatchUp } from './replica.ts'
import { Switches } from './switches.ts'

// Edits that were made offline may do harm if they, or others meanwhile, replaced or resized the maze.

/** Whether the edits replace the whole maze, and do not undo that. */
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
 * Whether someone else has replaced or resized the maze between the document `known` and `answer`.
 * `own` are the edits that were made on top of that, some of which may have been saved after all.
 */
export function wasReshaped(known: Uint8Array, answer: CatchUp, own: readonly Edit[]): boolean {
  const ownKeys = new Set(own.map(editKey))
  const shape = shapeOf(answer.whole ? [answer.update] : [known, answer.update], ownKeys)
  return !ownKeys.has(shape) && shape !== shapeOf([known], ownKeys)
}

/** Names a document's last replace or resize. It skips `ownKeys`, unless the base has folded them. */
function shapeOf(updates: readonly Uint8Array[], ownKeys: ReadonlySet<string>): string {
  const { base, entries: inLanes } = readEpoch(...updates)
  const entries = [...base.tail, ...inLanes].filter((entry) => !ownKeys.has(editKey(entry)))
  const name = lastReshaping(entries, new Switches(entries)) ?? base.shapedBy
  return name ? editKey(name) : 'the first maze'
}
