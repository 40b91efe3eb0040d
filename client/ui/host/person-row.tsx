import { useSignal } from '@preact/signals'
import { Ellipsis, Pen } from 'lucide-preact'
import type { ComponentChildren, JSX } from 'preact'
import type { Person } from '../../../common/protocol.ts'
import type { Author } from '../../../common/requests.ts'
import { Avatar } from '../avatar.tsx'
import { useWorkspace } from '../context.ts'
import { IconButton } from '../icon-button.tsx'

const ROLE_WORDS = { host: 'Host', edit: '', view: 'Viewer' } as const

export function PresentRow({ person }: { person: Person }): JSX.Element {
  const { viewport, session, host } = useWorkspace()
  const isFollowed = viewport.following.value === person.id
  const hasPen = session.rules.value.pens.includes(person.author)
  const standing = hasPen ? 'Has the pen' : ROLE_WORDS[person.role]
  return (
    <li>
      <button
        type="button"
        title="Follow their view"
        aria-pressed={isFollowed}
        onClick={() => viewport.toggleFollowing(person.id)}
      >
        <Avatar person={person} />
        <bdi>{person.name}</bdi>
        <small>{isFollowed ? 'Following' : standing}</small>
      </button>
      {host.isMe.value && person.role !== 'host' && (
        <>
          <PenButton person={person} />
          <Measures person={person}>
            <button type="button" class="danger" onClick={() => host.remove(person)}>
              Remove
            </button>
          </Measures>
        </>
      )}
    </li>
  )
}

interface AbsentRowProps {
  readonly person: Author
  readonly isRemoved: boolean
  /** Called when they have been removed or let back in. */
  onChange(): void
}

export function AbsentRow({ person, isRemoved, onChange }: AbsentRowProps): JSX.Element {
  const { session, host } = useWorkspace()
  const toggle = async (): Promise<void> => {
    if (await (isRemoved ? host.readmit(person) : host.remove(person))) onChange()
  }
  return (
    <li>
      <div class="absent">
        <Avatar person={person} />
        <bdi>{person.name}</bdi>
        {isRemoved && <small>Removed</small>}
      </div>
      {session.rules.value.pens.includes(person.author) && <PenButton person={person} />}
      <Measures person={person}>
        <button type="button" class={isRemoved ? '' : 'danger'} onClick={toggle}>
          {isRemoved ? 'Let back in' : 'Remove'}
        </button>
      </Measures>
    </li>
  )
}

function PenButton({ person }: { person: Author }): JSX.Element {
  const { session, host } = useWorkspace()
  const hasPen = session.rules.value.pens.includes(person.author)
  return (
    <IconButton
      class={hasPen ? 'holds-pen' : ''}
      label={hasPen ? `Take the pen from ${person.name}` : `Give the pen to ${person.name}`}
      onClick={() => host.setPen(person, !hasPen)}
    >
      <Pen />
    </IconButton>
  )
}

/** What the host can do about a person. It is folded away, so that a slip does none of it. */
function Measures({
  person,
  children,
}: {
  person: Author
  children: ComponentChildren
}): JSX.Element {
  const { host } = useWorkspace()
  const isOpen = useSignal(false)
  const toggle = (): void => {
    isOpen.value = !isOpen.value
  }
  return (
    <>
      <IconButton label={`More for ${person.name}`} expanded={isOpen.value} onClick={toggle}>
        <Ellipsis />
      </IconButton>
      {isOpen.value && (
        <div class="row measures" ref={reveal}>
          <button type="button" onClick={() => host.revert(person)}>
            Revert all they drew
          </button>
          {children}
        </div>
      )}
    </>
  )
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' })
}
