import { compareEntries, type Entry, isChange } from './edit.ts'
import { readEpoch } from './encoded-epoch.ts'
import { Switches } from './switches.ts'

/**
 * How much of an author's drawing a revert can take off the maze. A restored version or an opened file
 * is one edit of whoever brought it, so what it holds of that drawing is out of reach.
 */
export type RevertReach =
  | 'all'
  /** Someone else has, or may have, replaced the maze since the author began to draw. */
  | 'later-part'
  /** Someone else has replaced the maze, and the author has not drawn on the new one. */
  | 'nothing'

export function revertReach(epoch: Uint8Array, author: string): RevertReach {
  const { base, entries: inLanes } = readEpoch(epoch)
  const entries = [...base.tail, ...inLanes]
  const switches = new Switches(entries)
  const standing = entries.filter((entry) => isChange(entry.action) && !switches.isOff(entry))
  const replaced = standing.findLast(
    (entry) => entry.action.type === 'replace' && entry.author !== author,
  )
  // A base does not say whose edits it has folded, or whether it was replaced or only resized.
  if (!replaced) return base.shapedBy ? 'later-part' : 'all'
  const theirs = standing.filter((entry) => entry.author === author)
  const isEarlier = (entry: Entry): boolean => compareEntries(entry, replaced) < 0
  if (!theirs.some(isEarlier) && base.clock === 0) return 'all'
  return theirs.every(isEarlier) ? 'nothing' : 'later-part'
}
