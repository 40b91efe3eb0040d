import type { JSX } from 'preact'
import type { Person } from '../../common/protocol/presence.ts'
import { initials } from '../../common/protocol/profile.ts'

/** One for each of the protocol's colours. White text is readable on all of them. */
export const PERSON_COLOURS: readonly { name: string; value: string }[] = [
  { name: 'Violet', value: '#7c3aed' },
  { name: 'Orange', value: '#c2410c' },
  { name: 'Teal', value: '#0f766e' },
  { name: 'Pink', value: '#c81e74' },
  { name: 'Olive', value: '#4d7c0f' },
  { name: 'Ocean', value: '#0369a1' },
  { name: 'Brown', value: '#8a5a2b' },
  { name: 'Plum', value: '#a21caf' },
  { name: 'Slate', value: '#526079' },
  { name: 'Crimson', value: '#9f1239' },
]

export function colourOf({ colour }: { readonly colour: number }): string {
  return PERSON_COLOURS[colour].value
}

export function Avatar({ person }: { person: Pick<Person, 'name' | 'colour'> }): JSX.Element {
  return (
    <span class="avatar" aria-hidden="true" style={{ background: colourOf(person) }}>
      {initials(person.name)}
    </span>
  )
}
