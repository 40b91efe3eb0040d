import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { parseEmbedLink } from '../../common/protocol/rules.ts'
import { randomId } from '../../common/random-id.ts'
import { Session } from '../../common/session/session.ts'
import type { SharedMaze } from '../../common/session/shared-maze.ts'
import { withEditor } from '../editor/components/context.tsx'
import { Editor, type Feature } from '../editor/editor.ts'
import '../widgets/theme.css'
import '../widgets/controls.css'
import './embed.css'
import { EmbedPage } from './embed-page.tsx'
import { Message, REFUSALS } from './message.tsx'

/** Joins the room that the address names as an onlooker, and returns what the frame shows. */
export function openEmbed(features: readonly Feature[]): JSX.Element {
  // A frame that is given a new key is not loaded again by itself.
  addEventListener('hashchange', () => location.reload())
  const address = parseEmbedLink(location.href)
  if (!address) return <Message {...REFUSALS['unknown-room']} />
  const session = new Session({
    ...address,
    isOnlooker: true,
    secret: randomId(20),
    profile: { name: 'Onlooker', colour: null },
  })
  return <App session={session} features={features} />
}

interface AppProps {
  readonly session: Session
  readonly features: readonly Feature[]
}

function App(props: AppProps): JSX.Element {
  const { connection, shared } = props.session
  const refusal = connection.refusal.value
  if (refusal) return <Message {...REFUSALS[refusal]} />
  if (shared.value) return <Room key={shared.value} {...props} shared={shared.value} />
  const state = connection.state.value
  if (state === 'unavailable') return <Message {...REFUSALS.unavailable} />
  if (state === 'offline')
    return <Message title="Offline" text="The maze appears once its server can be reached." />
  return <Message title="Opening the maze…" />
}

function Room({ session, shared, features }: AppProps & { shared: SharedMaze }): JSX.Element {
  const [{ editor, Page }] = useState(() => {
    const editor = new Editor(session, shared, features)
    // Like a projector, an embed shows a lesson and takes no part in it.
    editor.layout.project(true)
    return { editor, Page: withEditor(editor, EmbedPage) }
  })
  useLayoutEffect(() => () => editor.dispose(), [editor])
  return <Page />
}
