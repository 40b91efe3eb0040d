import type { JSX } from 'preact'
import type { Person } from '../../../common/protocol/presence.ts'
import { MAX_NAME_LENGTH, type Profile } from '../../../common/protocol/profile.ts'
import { Place, useEditor } from '../../editor/components/context.tsx'
import { storedProfile } from '../../storage/identity.ts'
import { Avatar, PERSON_COLOURS } from '../../widgets/avatar.tsx'
import { Checkbox, Section } from '../../widgets/fields.tsx'
import { tagNamesakes } from '../../widgets/names.ts'
import { RecentRooms } from '../../widgets/recent-rooms.tsx'
import { TextField } from '../../widgets/text-field.tsx'
import { AccessControls, HostControls } from './host-controls.tsx'
import { PeopleList } from './people-list.tsx'

export function RoomTab(): JSX.Element {
  const { session, isHost, showsCursors } = useEditor()
  const { me } = session.people
  const toggleCursors = (): void => {
    showsCursors.value = !showsCursors.value
  }
  return (
    <>
      {isHost.value && <HostControls />}
      {me.value && (
        <Section title="You">
          <You me={me.value} />
        </Section>
      )}
      <PeopleList>
        <Checkbox checked={showsCursors.value} onChange={toggleCursors}>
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
        <RecentRooms except={session.options.room} />
      </Section>
      {isHost.value && <AccessControls />}
    </>
  )
}

function You({ me }: { me: Person }): JSX.Element {
  const { session, notices } = useEditor()
  const tag = tagNamesakes([...session.people.all.value.values()]).get(me.author)
  const change = (part: Partial<Profile>): void => {
    storedProfile.write({ ...storedProfile.read(), ...part })
    session.setProfile({ name: me.name, colour: me.colour, ...part })
  }
  const rename = (name: string): void =>
    name ? change({ name }) : notices.hint('A name cannot be empty.')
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
            name="colour"
            aria-label={name}
            title={name}
            style={{ color: value }}
            checked={me.colour === colour}
            onChange={() => change({ colour })}
          />
        ))}
      </fieldset>
    </>
  )
}
