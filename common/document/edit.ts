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
  /** One above the highest clock that its author had seen. */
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

/** The moment of the timeline that an entry belongs to. An undo or redo is one of its own. */
export function momentKey({ author, tab, gesture }: Entry): string {
  return `${author} ${tab} ${gesture}`
}

/** The gesture that an entry belongs to or, for a switch, the one that it switches. */
export function gestureKey({ author, tab, gesture, action }: Entry): string {
  return `${author} ${tab} ${isSwitch(action) ? action.gesture : gesture}`
}

/** Whether the action replaces or resizes the maze. */
export function reshapes({ type }: Action): boolean {
  return type === 'replace' || type === 'resize'
}
