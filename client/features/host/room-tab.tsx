import { Focus, Snowflake } from 'lucide-preact'
import type { JSX } from 'preact'
import { useId } from 'preact/hooks'
import { MAX_NAME_LENGTH } from '../../../common/protocol/profile.ts'
import { Place, useEditor } from '../../editor/components/context.tsx'
import { RecentRooms } from '../../editor/components/recent-rooms.tsx'
import { Avatar, PERSON_COLOURS } from '../../widgets/avatar.tsx'
import { Button } from '../../widgets/button.tsx'
import { Checkbox, Section, TextField } from '../../widgets/fields.tsx'
import { flip } from '../../widgets/flip.ts'
import { tagNamesakes } from '../../widgets/names.ts'
import { useHostCommands } from './commands.ts'
import { PeopleList } from './people-list.tsx'
import { changeProfile } from './profile.ts'
import './room-tab.css'

export function RoomTab(): JSX.Element {
  const { session, isHost, showsCursors, layout } = useEditor()
  return (
    <>
      {isHost.value && <HostControls />}
      <Section title="You">
        <You />
      </Section>
      <PeopleList>
        <Checkbox checked={showsCursors.value} onChange={() => flip(showsCursors)}>
          Show their cursors
        </Checkbox>
      </PeopleList>
      <Section title="Rooms">
        <div class="row">
          <Place name="roomActions" />
          <a class="button" href="/">
            New room
          </a>
        </div>
        <Button onClick={() => layout.open('forget')}>Forget this room on this computer</Button>
        <RecentRooms except={session.options.room} />
      </Section>
      {isHost.value && <AccessControls />}
    </>
  )
}

/** Shows what this person chose, which the server may not have heard of yet. */
function You(): JSX.Element {
  const editor = useEditor()
  const { session, notices } = editor
  const group = useId()
  const profile = session.profile.value
  const me = { ...profile, colour: profile.colour ?? 0 }
  const author = session.access.value?.author ?? ''
  const tag = tagNamesakes([...session.people.all.value.values()]).get(author)
  const rename = (name: string): void =>
    name ? changeProfile(editor, { name }) : notices.hint('A name cannot be empty.')
  return (
    <>
      <div class="row centred">
        <Avatar person={me} />
        <TextField
          label="Your name"
          value={me.name}
          maxLength={MAX_NAME_LENGTH}
          onCommit={rename}
        />
      </div>
      {tag && <small>Somebody else has this name. You are {tag}.</small>}
      <fieldset class="swatches" aria-label="Your colour">
        {PERSON_COLOURS.map(({ name, value }, colour) => (
          <input
            key={name}
            type="radio"
            name={group}
            aria-label={name}
            title={name}
            style={{ color: value }}
            checked={profile.colour === colour}
            onChange={() => changeProfile(editor, { colour })}
          />
        ))}
      </fieldset>
    </>
  )
}

/** What a host reaches for during a lesson. */
function HostControls(): JSX.Element {
  const { session, viewport } = useEditor()
  const host = useHostCommands()
  const { frozen } = session.rules.value
  return (
    <Section title="Host">
      <div class="row host-actions">
        <Button
          title="While frozen, only you and those with the pen can draw"
          aria-pressed={frozen}
          onClick={() => host.setFrozen(!frozen)}
        >
          <Snowflake /> Freeze
        </Button>
        <Place name="hostActions" />
      </div>
      <Button onClick={() => host.summon(viewport.visible.peek())}>
        <Focus /> Bring everyone to my view
      </Button>
    </Section>
  )
}

/** The links, and what cannot be undone. */
function AccessControls(): JSX.Element {
  const { layout, session } = useEditor()
  const host = useHostCommands()
  const isGroup = session.rules.value.group !== undefined
  return (
    <Section title="Access">
      <div class="row">
        <Button onClick={() => host.replaceLink('edit')}>Replace edit link</Button>
        <Button onClick={() => host.replaceLink('view')}>Replace view link</Button>
      </div>
      <div class="row">
        <Button onClick={() => layout.open('keep-link')}>Keep host link</Button>
        {!isGroup && <Button onClick={() => host.replaceLink('host')}>Replace host link</Button>}
      </div>
      {!isGroup && (
        <Button class="danger" onClick={() => host.deleteRoom()}>
          Delete this room
        </Button>
      )}
    </Section>
  )
}
