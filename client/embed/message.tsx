import type { JSX } from 'preact'
import type { RefusalReason } from '../../common/protocol/messages.ts'
import { Button } from '../widgets/button.tsx'
import './message.css'

interface MessageProps {
  /** A small frame shows only this. */
  readonly title: string
  readonly text?: string
  readonly asksForReload?: boolean
}

const OUTDATED = { title: 'Mazeroom has been updated', asksForReload: true }
const ENDED = { title: 'The server ended the connection', asksForReload: true }

/** In words for the reader of a page, who has never seen the room's link. */
export const REFUSALS: Readonly<Record<RefusalReason, MessageProps>> = {
  'unknown-room': {
    title: 'There is no such room',
    text: 'It may have been deleted, or this page may have its address wrong.',
  },
  deleted: { title: 'This room was deleted', text: 'Its host has deleted it.' },
  'wrong-key': {
    title: 'This link does not open the room',
    text: 'Its key, the part after the #, is missing or wrong. The page’s author can copy it again from Share.',
  },
  'link-replaced': {
    title: 'This link was replaced',
    text: 'The page’s author can copy the new one from Share.',
  },
  crowded: { title: 'Too many people are watching', asksForReload: true },
  unavailable: {
    title: 'The maze cannot be opened just now',
    text: 'The server has trouble with its storage. This page keeps trying.',
  },
  removed: ENDED,
  flood: ENDED,
  protocol: OUTDATED,
  malformed: OUTDATED,
}

/** Stands in for a maze that cannot be shown. */
export function Message({ title, text, asksForReload }: MessageProps): JSX.Element {
  return (
    <main class="embed-message">
      <img src="/icon.svg" alt="" />
      <h1>{title}</h1>
      {text && <p>{text}</p>}
      {asksForReload && <Button onClick={() => location.reload()}>Reload</Button>}
    </main>
  )
}
