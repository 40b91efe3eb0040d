import { useSignal } from '@preact/signals'
import { Ellipsis, Pen } from 'lucide-preact'
import type { JSX, RenderableProps } from 'preact'
import type { Person } from '../../../common/protocol/presence.ts'
import type { Author } from '../../../common/protocol/requests.ts'
import { useEditor } from '../../editor/components/context.tsx'
import { revertAuthor } from '../../editor/revert.ts'
import { Avatar } from '../../widgets/avatar.tsx'
import { Button, IconButton } from '../../widgets/button.tsx'
import { flip } from '../../widgets/flip.ts'
import { fullName } from '../../widgets/names.ts'
import { useHostCommands } from './commands.ts'
import { useHost } from './host.ts'

const ROLE_WORDS = { host: 'Host', edit: '', view: 'Viewer' } as const

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' })

interface RowProps<Who extends Author> {
  readonly person: Who
  /** Tells them from others of the same name. */
  readonly tag: string | undefined
}

export function PresentRow({ person, tag }: RowProps<Person>): JSX.Element {
  const named = { ...person, name: fullName(person.name, tag) }
  const { viewport, session, isHost } = useEditor()
  const host = useHostCommands()
  const isFollowed = viewport.following.value === person.id
  const hasPen = session.rules.value.pens.includes(person.author)
  const standing = hasPen ? 'Has the pen' : ROLE_WORDS[person.role]
  return (
    <li>
      <Button
        title="Follow their view"
        aria-pressed={isFollowed}
        onClick={() => viewport.toggleFollowing(person.id)}
      >
        <Avatar person={person} />
        <Name person={person} tag={tag} />
        <small>{isFollowed ? 'Following' : standing}</small>
      </Button>
      {isHost.value && person.role !== 'host' && (
        <>
          <PenButton person={named} />
          <PersonActions person={named}>
            <Button class="danger" onClick={() => host.remove(named)}>
              Remove
            </Button>
          </PersonActions>
        </>
      )}
    </li>
  )
}

interface AbsentRowProps extends RowProps<Author> {
  readonly isRemoved: boolean
  readonly isHost: boolean
  /** Called when they have been removed or let back in. */
  onChange(): void
}

export function AbsentRow(props: AbsentRowProps): JSX.Element {
  const { person, tag, isRemoved, isHost, onChange } = props
  const named = { ...person, name: fullName(person.name, tag) }
  const { session } = useEditor()
  const host = useHostCommands()
  const toggle = async (): Promise<void> => {
    if (await (isRemoved ? host.readmit(named) : host.remove(named))) onChange()
  }
  return (
    <li>
      <div class="absent">
        <Avatar person={person} />
        <Name person={person} tag={tag} />
        {(isHost || isRemoved) && <small>{isHost ? ROLE_WORDS.host : 'Removed'}</small>}
      </div>
      {session.rules.value.pens.includes(person.author) && <PenButton person={named} />}
      <PersonActions person={named}>
        {!isHost && (
          <Button class={isRemoved ? '' : 'danger'} onClick={toggle}>
            {isRemoved ? 'Let back in' : 'Remove'}
          </Button>
        )}
      </PersonActions>
    </li>
  )
}

function Name({ person, tag }: RowProps<Author>): JSX.Element {
  const host = useHost()
  const time = useEditor().isHost.value && host.lastDrawn.of(person.author).value
  const caption = [tag, time && `drew ${TIME.format(time)}`].filter(Boolean).join(' · ')
  return (
    <span class="captioned">
      <bdi>{person.name}</bdi>
      {caption && <small>{caption}</small>}
    </span>
  )
}

function PenButton({ person }: { person: Author }): JSX.Element {
  const { session } = useEditor()
  const host = useHostCommands()
  const hasPen = session.rules.value.pens.includes(person.author)
  return (
    <IconButton
      Icon={Pen}
      class={hasPen ? 'holds-pen' : ''}
      label={hasPen ? `Take the pen from ${person.name}` : `Give the pen to ${person.name}`}
      onClick={() => host.setPen(person, !hasPen)}
    />
  )
}

/** What the host can do about a person. It is folded away, so that a slip does none of it. */
function PersonActions({ person, children }: RenderableProps<{ person: Author }>): JSX.Element {
  const editor = useEditor()
  const isOpen = useSignal(false)
  return (
    <>
      <IconButton
        Icon={Ellipsis}
        label={`More for ${person.name}`}
        expanded={isOpen.value}
        onClick={() => flip(isOpen)}
      />
      {isOpen.value && (
        <div class="row person-actions" ref={reveal}>
          <Button onClick={() => revertAuthor(editor, person)}>Revert all they drew</Button>
          {children}
        </div>
      )}
    </>
  )
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' })
}
