import { Menu, Share2, Users } from 'lucide-preact'
import type { JSX } from 'preact'
import { MAX_TITLE_LENGTH } from '../../common/maze/maze.ts'
import { Avatar } from '../widgets/avatar.tsx'
import { IconButton } from '../widgets/icon-button.tsx'
import { TextField } from '../widgets/text-field.tsx'
import { useWorkspace } from './context.ts'
import { SaveState } from './save-state.tsx'

export function TopBar(): JSX.Element {
  const { layout, canDraw, shared, title } = useWorkspace()
  return (
    <header class="top-bar">
      <IconButton
        label="Menu"
        shortcut="M"
        expanded={layout.isPanelOpen.value}
        onClick={() => layout.togglePanel()}
      >
        <Menu />
      </IconButton>
      <h1 class="wide-only">Mazeroom</h1>
      <TextField
        class="title"
        label="Title"
        placeholder="Untitled maze"
        value={title.value}
        maxLength={MAX_TITLE_LENGTH}
        readOnly={!canDraw.value}
        onCommit={(text) => shared.edit({ type: 'rename', title: text })}
      />
      <SaveState />
      <Roster />
      <button type="button" class="primary" onClick={() => layout.open('share')}>
        <Share2 class="wide-only" /> Share
      </button>
    </header>
  )
}

const MOST_FACES = 4

function Roster(): JSX.Element {
  const {
    session: { people },
    viewport,
    layout,
  } = useWorkspace()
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
        label={`People: ${count} here`}
        onClick={() => layout.showTab('room')}
      >
        {me && count <= 1 ? (
          <Avatar person={me} />
        ) : (
          <>
            <Users /> {count}
          </>
        )}
      </IconButton>
    </div>
  )
}
