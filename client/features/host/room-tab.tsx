import type { JSX } from 'preact'
import type { Person } from '../../../common/protocol/presence.ts'
import { MAX_NAME_LENGTH, type Profile } from '../../../common/protocol/profile.ts'
import { PERSON_COLOURS } from '../../editor/canvas/palette.ts'
import { storedProfile } from '../../rooms/identity.ts'
import { useWorkspace } from '../../shell/context.ts'
import { RecentRooms } from '../../shell/recent-rooms.tsx'
import { Avatar } from '../../widgets/avatar.tsx'
import { Section } from '../../widgets/fields.tsx'
import { TextField } from '../../widgets/text-field.tsx'
import { OverlaySwitch } from '../explain/explain-tab.tsx'
import { copyToNewRoom } from '../files/files.ts'
import { AccessControls, HostControls } from './host-controls.tsx'
import { PeopleList } from './people-list.tsx'
import { tagNamesakes } from './roster.ts'

export function RoomTab(): JSX.Element {
  const workspace = useWorkspace()
  const { session, notices, host } = workspace
  const { me } = session.people
  const makeCopy = async (): Promise<void> => location.assign(await copyToNewRoom(workspace))
  return (
    <>
      {host.isMe.value && <HostControls />}
      {me.value && (
        <Section title="You">
          <You me={me.value} />
        </Section>
      )}
      <PeopleList>
        <OverlaySwitch overlay="cursors">Show their cursors</OverlaySwitch>
      </PeopleList>
      <Section title="Rooms">
        <div class="row">
          <button
            type="button"
            onClick={() => notices.attempt('Could not copy the room.', makeCopy)}
          >
            Make my own copy
          </button>
          <a class="button" href="/">
            New room
          </a>
        </div>
        <RecentRooms except={session.options.room} />
      </Section>
      {host.isMe.value && <AccessControls />}
    </>
  )
}

function You({ me }: { me: Person }): JSX.Element {
  const { session, notices } = useWorkspace()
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
