import { Users } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEditor } from '../../editor/components/context.tsx'
import { Avatar } from '../../widgets/avatar.tsx'
import { IconButton } from '../../widgets/button.tsx'

const MOST_FACES = 4

/** The people in the top bar. */
export function Faces(): JSX.Element {
  const { session, viewport, layout } = useEditor()
  const { people } = session
  const me = people.me.value
  const count = people.all.value.size
  return (
    <div class="roster">
      {people.others.value.slice(0, MOST_FACES).map((person) => (
        <IconButton
          key={person.id}
          class="wide-only"
          label={`Follow ${person.name}`}
          pressed={viewport.following.value === person.id}
          onClick={() => viewport.toggleFollowing(person.id)}
        >
          <Avatar person={person} />
        </IconButton>
      ))}
      <IconButton
        class="people"
        label={count > 0 ? `People: ${count} here` : 'People'}
        onClick={() => layout.showTab('Room')}
      >
        {me && count <= 1 ? (
          <Avatar person={me} />
        ) : (
          <>
            <Users /> {count || null}
          </>
        )}
      </IconButton>
    </div>
  )
}
