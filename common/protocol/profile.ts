import * as v from 'valibot'
import type { Parsed } from './fields.ts'

export const MAX_NAME_LENGTH = 40
export const COLOUR_COUNT = 10

/** How a person wants to appear. */
export type Profile = Parsed<typeof profileSchema>
export const profileSchema = v.object({
  name: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH)),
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
