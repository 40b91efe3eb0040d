import { MazeDocument } from './document.ts'
import { compareEntries, type Edit, editKey, isSwitch } from './edit.ts'
import { lastReshaping } from './epoch.ts'
import type { CatchUp } from './replica.ts'
import { Switches } from './switches.ts'

// Edits that have waited may no longer mean what their author meant. These are the cases to ask about.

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
  const ownKeys = new Set(own.map(editKey))
  const shape = shapeOf(answer.whole ? [answer.update] : [known, answer.update], ownKeys)
  return !ownKeys.has(shape) && shape !== shapeOf([known], ownKeys)
}

/** Names the replace or resize that gave a document its maze, leaving out one's own where it can. */
function shapeOf(updates: readonly Uint8Array[], ownKeys: ReadonlySet<string>): string {
  const log = new MazeDocument()
  const inLanes = log.merge(updates).sort(compareEntries)
  const { tail, shapedBy } = log.readBase()
  const entries = [...tail, ...inLanes].filter((entry) => !ownKeys.has(editKey(entry)))
  const name = lastReshaping(entries, new Switches(entries)) ?? shapedBy
  return name ? editKey(name) : 'the first maze'
}
