import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import type { Session } from '../../common/session/session.ts'
import type { SharedMaze } from '../../common/session/shared-maze.ts'
import { Workspace } from '../editor/workspace.ts'
import { DraftDialog } from '../features/offline/draft-dialog.tsx'
import { RefusalPage } from '../features/offline/refusal-page.tsx'
import { reportSaving } from '../features/offline/reports.ts'
import type { OfflineCopy } from '../storage/offline-copy.ts'
import { MessagePage, REFUSALS } from './message-page.tsx'
import { RoomPage } from './room-page.tsx'

export function App({ session, copy }: { session: Session; copy: OfflineCopy }): JSX.Element {
  const shared = session.shared.value
  const workspace = useMemo(
    () => shared && openWorkspace(session, copy, shared),
    [session, copy, shared],
  )
  const refusal = session.connection.refusal.value
  if (refusal) return <RefusalPage session={session} copy={copy} reason={refusal} />
  if (workspace)
    return (
      <>
        <RoomPage workspace={workspace} />
        <DraftDialog session={session} copy={copy} />
      </>
    )
  const state = session.connection.state.value
  if (state === 'unavailable') return <MessagePage {...REFUSALS.unavailable} />
  if (state === 'offline')
    return <MessagePage title="The server cannot be reached" text="This page keeps trying." />
  return <p class="loading">Opening the room…</p>
}

function openWorkspace(session: Session, copy: OfflineCopy, shared: SharedMaze): Workspace {
  const workspace = new Workspace(session, shared)
  reportSaving(session, copy, workspace.notices)
  return workspace
}
