import type { JSX } from 'preact'
import type { Person } from '../../common/protocol/presence.ts'
import { initials } from '../../common/protocol/profile.ts'
import { colourOf } from '../editor/canvas/palette.ts'

export function Avatar({ person }: { person: Pick<Person, 'name' | 'colour'> }): JSX.Element {
  return (
    <span class="avatar" aria-hidden="true" style={{ background: colourOf(person) }}>
      {initials(person.name)}
    </span>
  )
}
