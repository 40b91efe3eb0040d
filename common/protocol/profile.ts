import * as v from 'valibot'

export const MAX_NAME_LENGTH = 40
export const COLOUR_COUNT = 10

/** How a person wants to appear. */
export interface Profile {
  readonly name: string
  /** Below `COLOUR_COUNT`. Null lets the server choose the least used. */
  readonly colour: number | null
}

export const profileSchema: v.GenericSchema<unknown, Profile> = v.object({
  name: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH)),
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
