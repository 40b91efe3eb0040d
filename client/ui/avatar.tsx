import type { JSX } from 'preact'
import type { Person } from '../../common/protocol.ts'
import { colourOf } from '../canvas/palette.ts'

function initials(name: string): string {
  return name
    .split(/\s+/)
    .slice(0, 2)
    .map(([first = '']) => first)
    .join('')
    .toUpperCase()
}

export function Avatar({ person }: { person: Pick<Person, 'name' | 'colour'> }): JSX.Element {
  return (
    <span class="avatar" aria-hidden="true" style={{ background: colourOf(person) }}>
      {initials(person.name)}
    </span>
  )
}
