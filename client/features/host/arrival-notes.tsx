import type { JSX } from 'preact'
import { counted } from '../../../common/words.ts'
import { useEditor } from '../../editor/components/context.tsx'
import { Avatar } from '../../widgets/avatar.tsx'
import { Name } from '../../widgets/name.tsx'
import type { Movement } from './arrivals.ts'
import { useHost } from './host.ts'

/** A line for those who have joined, and one for those who have left. A walk or a vote needs the whole maze. */
export function ArrivalNotes(): JSX.Element {
  const { mode, layout, session } = useEditor()
  const recent = useHost().arrivals.recent.value
  // Students only pass through a main room on the way to their groups.
  const isPassage = session.rules.value.groups?.isCalledBack === false
  const isWelcome = (!mode.value.tool || layout.isProjecting.value) && !isPassage
  return (
    <div class="arrivals" role="log" aria-label="Who comes and goes" data-testid="comings">
      {(['joined', 'left'] as const).map((kind) => {
        const [first, ...rest] = recent.filter((movement) => movement.kind === kind)
        return isWelcome && first && <Note key={kind} {...first} more={rest.length} />
      })}
    </div>
  )
}

function Note({ person, kind, more }: Movement & { more: number }): JSX.Element {
  const editor = useEditor()
  // A newcomer may have given their name meanwhile.
  const now = editor.session.people.all.value.get(person.id) ?? person
  return (
    <p>
      <Avatar person={now} />
      <Name>{editor.nameOf(now)}</Name>{' '}
      <span>
        {more > 0 && `and ${counted(more, 'other')} `}
        {kind}
      </span>
    </p>
  )
}
