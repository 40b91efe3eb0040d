import { Users } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEditor } from '../../editor/components/context.tsx'
import { Avatar } from '../../widgets/avatar.tsx'
import { IconButton } from '../../widgets/button.tsx'

const MOST_FACES = 4

/** The people in the top bar. */
export function Faces(): JSX.Element {
  const editor = useEditor()
  const { session, viewport, layout, others } = editor
  const { people } = session
  const me = people.me.value
  const count = people.all.value.size > 0 ? others.value.length + 1 : 0
  return (
    <div class="roster">
      {others.value.slice(0, MOST_FACES).map((person) => (
        <IconButton
          key={person.author}
          class="wide-only"
          label={`Follow ${editor.nameOf(person)}`}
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
