import { describeRoute, explainNoRoute } from '../../../common/solve/describe.ts'
import { HIDDEN } from '../../editor/components/route-status.tsx'
import type { Archive } from './archive.ts'
import type { EditSummary } from './edit-summary.ts'
import type { Shown } from './replay.ts'

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' })

/** The time comes from its author's clock, so it may be no date at all. */
export function describeTime(seconds: number): string {
  const date = new Date(seconds * 1000)
  return Number.isNaN(date.getTime()) ? 'at an unknown time' : WHEN.format(date)
}

/** Continues the author's name. */
export function describeEdit({ words, target }: EditSummary, archive: Archive): string {
  return target ? `${words} ${archive.nameOf(target)}` : words
}

export const BEGINNING = 'The room as it began'

interface PastRoute {
  readonly headline: string
  readonly detail: string
  readonly state: 'unknown' | 'found' | 'none'
}

export function describePastRoute(shown: Shown | null, isHidden: boolean): PastRoute {
  if (isHidden) return { headline: HIDDEN, detail: '', state: 'unknown' }
  if (shown?.route === undefined)
    return { headline: shown ? 'Solving…' : 'Loading…', detail: '', state: 'unknown' }
  const { route, maze } = shown
  if (!route) return { headline: 'No route', detail: `: ${explainNoRoute(maze)}`, state: 'none' }
  const detail = route.jumpAt === null ? '' : ' through the teleporter'
  return { headline: describeRoute(route), detail, state: 'found' }
}

/** All of a moment in one line, for a screen reader. */
export function describeMoment(shown: Shown, archive: Archive, isHidden: boolean): string {
  const { summary } = shown
  const what = summary
    ? `${archive.nameOf(summary.author)} ${describeEdit(summary, archive)}, ${describeTime(summary.time)}`
    : BEGINNING
  return `${what}. ${describePastRoute(shown, isHidden).headline}`
}
