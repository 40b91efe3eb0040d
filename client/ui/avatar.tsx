import type { JSX } from 'preact'
import { initials } from '../../common/profile.ts'
import type { Person } from '../../common/protocol.ts'
import { colourOf } from '../canvas/palette.ts'

export function Avatar({ person }: { person: Pick<Person, 'name' | 'colour'> }): JSX.Element {
  return (
    <span class="avatar" aria-hidden="true" style={{ background: colourOf(person) }}>
      {initials(person.name)}
    </span>
  )
}
