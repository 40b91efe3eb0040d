// A user's program runs on their own computer. Its connection tells the room what it has done.

import * as v from 'valibot'
import { storableText } from '../text.ts'
import { count, type Parsed } from './fields.ts'

export const PROGRAM_KINDS = ['solver', 'mouse'] as const
export type ProgramKind = (typeof PROGRAM_KINDS)[number]

const VERDICTS = [
  'shortest',
  'longer',
  'stops-short',
  'illegal',
  'unreadable',
  'crashed',
  'timed-out',
  /** The program's format cannot hold the maze, so it was not run. */
  'not-run',
  'running',
  /** A mouse has been in a goal. */
  'reached',
] as const

export const MAX_REPORT_TEXT_LENGTH = 300
export const MAX_REPORT_NOTES = 5

const text = v.pipe(v.string(), v.maxLength(MAX_REPORT_TEXT_LENGTH), v.transform(storableText))

/** A program's latest result. The server passes it on, and does not judge it again. */
export type Report = Parsed<typeof reportSchema>
export const reportSchema = v.object({
  /** The `fingerprintOf` the maze that it is about. */
  maze: count,
  verdict: v.picklist(VERDICTS),
  message: text,
  notes: v.pipe(v.array(text), v.maxLength(MAX_REPORT_NOTES), v.readonly()),
  /** How the maze that the program was given differs from the room's, if it does. */
  caution: v.optional(text),
  /** What to draw on the maze. See `packTrace`. */
  trace: v.optional(v.string()),
})

export function sizeOfReport(report: Report): number {
  return JSON.stringify(report).length
}
