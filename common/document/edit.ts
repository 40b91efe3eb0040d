import { storableText } from '../text.ts'
import type { Change } from './change.ts'

/** Switches one of the same tab's gestures off or on again. */
export interface Switch {
  readonly type: 'undo' | 'redo'
  readonly gesture: number
}

/**
 * Switches off every change by one author that is ordered before it. Only the host may append one.
 * It belongs to a gesture like any change, and undoing that gesture brings the drawing back.
 */
export interface Revert {
  readonly type: 'revert'
  readonly author: string
}

export type Action = Change | Switch | Revert

/** What a person did. `tab` and `n` are its permanent name, however often it is sent. */
export interface Edit {
  readonly tab: string
  /** Counts up from 1 within the tab. */
  readonly n: number
  /** The `n` of the first edit of the same gesture. */
  readonly gesture: number
  /** Seconds since 1970 by the author's own clock. For display only: it orders nothing. */
  readonly time: number
  readonly action: Action
}

export type EditName = Pick<Edit, 'tab' | 'n'>

export function editKey({ tab, n }: EditName): string {
  return `${tab} ${n}`
}

/** An edit as a lane stores it. */
export interface ClockedEdit extends Edit {
  /** The highest clock that its author had seen, plus its `clockStep`. */
  readonly clock: number
}

/** An edit together with the lane that it was read from. */
export interface Entry extends ClockedEdit {
  readonly lane: number
  readonly author: string
}

/** A position in the order of edits. */
export type Position = Pick<Entry, 'clock' | 'lane'>

/** The order in which every peer applies edits. Clocks rise within a lane, so it is total. */
export function compareEntries(a: Position, b: Position): number {
  return a.clock - b.clock || a.lane - b.lane
}

export function isSwitch(action: Action): action is Switch {
  return action.type === 'undo' || action.type === 'redo'
}

export function isChange(action: Action): action is Change {
  return !isSwitch(action) && action.type !== 'revert'
}

export function beginsGesture({ n, gesture, action }: Edit): boolean {
  return n === gesture && !isSwitch(action)
}

/** The moment of the timeline that an entry belongs to. An undo or redo is one of its own. */
export function momentKey({ author, tab, gesture }: Entry): string {
  return `${author} ${tab} ${gesture}`
}

/** The gesture that an edit belongs to or, for a switch, the one that it switches. */
export function subjectOf({ gesture, action }: Edit): number {
  return isSwitch(action) ? action.gesture : gesture
}

/** Names an entry's `subjectOf` within the room. */
export function gestureKey(entry: Entry): string {
  return `${entry.author} ${entry.tab} ${subjectOf(entry)}`
}

/** A refused undo, redo or revert, and the edits after it that only switch its gesture again. */
export function refusedWith(refused: Edit, unsaved: readonly Edit[]): Edit[] {
  const isMoot = (edit: Edit): boolean =>
    edit.tab === refused.tab &&
    edit.n > refused.n &&
    isSwitch(edit.action) &&
    subjectOf(edit) === subjectOf(refused)
  return [refused, ...unsaved.filter(isMoot)]
}

/** The edit as every peer will decode it. Its author must apply that one too, or they would differ. */
export function withStorableTitle(edit: Edit): Edit {
  const { action } = edit
  if (action.type === 'rename') {
    return { ...edit, action: { ...action, title: storableText(action.title) } }
  }
  if (action.type !== 'replace') return edit
  const maze = { ...action.maze, title: storableText(action.maze.title) }
  return { ...edit, action: { ...action, maze } }
}

/** Whether the action replaces or resizes the maze. */
export function reshapes({ type }: Action): boolean {
  return type === 'replace' || type === 'resize'
}

/**
 * A replace or resize must be ordered after all that is saved before it, or what was drawn on the old
 * maze would land on the new one. It leaps ahead, so that others' strokes seldom overtake it on its way.
 */
export function clockStep(action: Action): number {
  return reshapes(action) ? 500 : 1
}
