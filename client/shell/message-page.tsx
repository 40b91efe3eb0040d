import type { ComponentChildren, JSX } from 'preact'
import type { RefusalReason } from '../../common/protocol/messages.ts'
import { parseRoomLink } from '../../common/protocol/rules.ts'
import type { Session } from '../../common/session/session.ts'
import { Button } from '../widgets/button.tsx'
import { latePart } from '../widgets/late-part.tsx'

const RecentRooms = latePart(
  null,
  async () => (await import('../editor/components/recent-rooms.tsx')).RecentRooms,
)

export interface Message {
  readonly title: string
  readonly text: string
  /** Only the link is at fault, so a key that this browser remembers may still open the room. */
  readonly blamesLink?: boolean
}

const RELOAD = {
  title: 'This page is out of date',
  text: 'Mazeroom has been updated. Reload the page to go on.',
}

export const REFUSALS: Readonly<Record<RefusalReason, Message>> = {
  'unknown-room': {
    title: 'There is no such room',
    text: 'It may have been deleted, or the link may be mistyped or meant for another server.',
  },
  'wrong-key': {
    title: 'This link does not open the room',
    text: 'Its key, the part after the #, is missing or wrong. Ask for the link again, and copy all of it.',
    blamesLink: true,
  },
  unavailable: {
    title: 'The room cannot be opened just now',
    text: 'The server has trouble with its storage. This page keeps trying.',
  },
  deleted: { title: 'This room was deleted', text: 'Its host has deleted it.' },
  'link-replaced': {
    title: 'This link no longer works',
    text: 'The host has replaced it. Ask for the new one.',
    blamesLink: true,
  },
  removed: { title: 'You were removed from this room', text: 'Its host has removed you.' },
  crowded: { title: 'This room is full', text: 'Reload the page when somebody has left.' },
  flood: {
    title: 'This page sent too much',
    text: 'The server ended the connection. Reload the page to go on.',
  },
  protocol: RELOAD,
  malformed: RELOAD,
}

const HOST_LINK_REPLACED: Message = {
  title: 'The host link was replaced',
  text: 'Another host has replaced it, so this browser is no longer a host. Ask them for the new host link, or reload to go on without it.',
  blamesLink: true,
}

export function hasLostHostLink({ access, options }: Session, reason: RefusalReason): boolean {
  const wasHost = access.peek()?.role === 'host' || options.key === options.knownKeys?.host
  return reason === 'link-replaced' && wasHost
}

/** The address bar shows a host the edit link, so "this link" would name the wrong one. */
export function describeRefusal(session: Session, reason: RefusalReason): Message {
  return hasLostHostLink(session, reason) ? HOST_LINK_REPLACED : REFUSALS[reason]
}

interface MessagePageProps extends Message {
  readonly asksForReload?: boolean
  /** A reload would lead nowhere. */
  readonly isFinal?: boolean
  readonly mainRoomLink?: string | null
  readonly children?: ComponentChildren
}

/** Stands in for a room that cannot be shown. */
export function MessagePage(props: MessagePageProps): JSX.Element {
  const { title, text, blamesLink, asksForReload, isFinal, mainRoomLink, children } = props
  return (
    <main class="message-page stack">
      <img src="/icon.svg" alt="" width="48" height="48" />
      <h1>{title}</h1>
      <p>{text}</p>
      {!asksForReload && children}
      <div class="row">
        <a
          class={asksForReload || children ? 'button' : 'button primary'}
          href={mainRoomLink ?? '/'}
        >
          {mainRoomLink ? 'Back to the main room' : 'Start a new room'}
        </a>
        {!isFinal && (
          <Button class={asksForReload ? 'primary' : ''} onClick={() => location.reload()}>
            Reload
          </Button>
        )}
      </div>
      {asksForReload && children}
      <RecentRooms except={blamesLink ? undefined : parseRoomLink(location.href)?.room} />
    </main>
  )
}
