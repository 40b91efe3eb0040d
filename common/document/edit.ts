import type { Change } from './change.ts'

/** Switches one of the same tab's gestures off or on again. */
export interface Switch {
  readonly type: 'undo' | 'redo'
  readonly gesture: number
}

export type Action = Change | Switch

/** What a person did. `tab` and `n` name it for good, however often it has to be sent. */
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

/** An edit as it stands in a lane. */
export interface ClockedEdit extends Edit {
  /** One above the highest clock that its author had seen. */
  readonly clock: number
}

/** An edit together with the lane that it was read from. */
export interface Entry extends ClockedEdit {
  readonly lane: number
  readonly author: string
}

/** The order in which every peer applies edits. Clocks rise within a lane, so it is total. */
export function compareEntries(a: Entry, b: Entry): number {
  return a.clock - b.clock || a.lane - b.lane
}

export function isSwitch(action: Action): action is Switch {
  return action.type === 'undo' || action.type === 'redo'
}

/** The gesture that an entry belongs to or, for a switch, the one that it switches. */
export function gestureKey({ author, tab, gesture, action }: Entry): string {
  return `${author} ${tab} ${isSwitch(action) ? action.gesture : gesture}`
}
