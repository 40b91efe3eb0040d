import * as v from 'valibot'
import { storableText } from '../text.ts'
import type { Parsed } from './fields.ts'

export const MAX_NAME_LENGTH = 40
export const COLOUR_COUNT = 10

/** What someone calls themselves, or a version. */
export function nameSchema(maxLength: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.trim(),
    v.nonEmpty(),
    v.maxLength(maxLength),
    v.transform(storableText),
  )
}

/** How a person wants to appear. */
export type Profile = Parsed<typeof profileSchema>
export const profileSchema = v.object({
  name: nameSchema(MAX_NAME_LENGTH),
  /** Null lets the server choose the least used. */
  colour: v.nullable(v.picklist([...Array(COLOUR_COUNT).keys()])),
})

export function initials(name: string): string {
  return name
    .split(/\s+/)
    .slice(0, 2)
    .map(([first = '']) => first)
    .join('')
    .toUpperCase()
}
