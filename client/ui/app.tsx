import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import type { Session } from '../sync/session.ts'
import { Workspace } from '../workspace.ts'
import { MessagePage, REFUSALS } from './message-page.tsx'
import { RoomPage } from './room-page.tsx'

export function App({ session }: { session: Session }): JSX.Element {
  const shared = session.shared.value
  const workspace = useMemo(() => shared && new Workspace(session, shared), [session, shared])
  const refusal = session.connection.refusal.value
  if (refusal) return <MessagePage {...REFUSALS[refusal]} />
  if (workspace) return <RoomPage workspace={workspace} />
  const state = session.connection.state.value
  if (state === 'unavailable') return <MessagePage {...REFUSALS.unavailable} />
  if (state === 'offline')
    return <MessagePage title="The server cannot be reached" text="This page keeps trying." />
  return <p class="loading">Opening the room…</p>
}
