import { wordsFor } from '../../editor/components/route-status.tsx'
import type { EditSummary } from './edit-summary.ts'
import type { Shown } from './replay.ts'
import type { RoomHistory } from './room-history.ts'

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' })

/** The time comes from its author's clock, so it may be no date at all. */
export function describeTime(seconds: number): string {
  const date = new Date(seconds * 1000)
  return Number.isNaN(date.getTime()) ? 'at an unknown time' : WHEN.format(date)
}

/** Continues the author's name. */
export function describeEdit({ words, target }: EditSummary, history: RoomHistory): string {
  return target ? `${words} ${history.nameOf(target)}` : words
}

export const BEGINNING = 'The room as it began'

/** All of a moment in one line, for a screen reader. */
export function describeMoment(shown: Shown, history: RoomHistory, isHidden: boolean): string {
  const { summary } = shown
  const what = summary
    ? `${history.nameOf(summary.author)} ${describeEdit(summary, history)}, ${describeTime(summary.time)}`
    : BEGINNING
  return `${what}. ${wordsFor(shown.maze, shown.route, isHidden).headline}`
}
