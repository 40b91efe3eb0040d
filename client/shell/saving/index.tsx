import { effect, signal } from '@preact/signals'
import { Check, CloudAlert, CloudOff, Eye, Footprints, LoaderCircle } from 'lucide-preact'
import type { JSX } from 'preact'
import type { Draft } from '../../../common/session/drafts.ts'
import type { Session } from '../../../common/session/session.ts'
import { counted } from '../../../common/words.ts'
import { useEditor } from '../../editor/components/context.tsx'
import type { Feature } from '../../editor/editor.ts'
import type { OfflineCopy } from '../../storage/offline-copy.ts'
import { BlockedStrip } from './blocked-strip.tsx'
import { DraftDialog, DraftReminder } from './draft-dialog.tsx'
import { TransferNote } from './progress.tsx'
import { reportSaving } from './reports.ts'

/** The save state and the drafts. It is built like a feature, but no page may go without it. */
export function saving(session: Session, copy: OfflineCopy): Feature {
  return (editor) => {
    const drafts = {
      session,
      copy,
      postponed: signal<readonly Draft[]>([]),
      isReopened: signal(false),
    }
    reportSaving(session, copy, editor.notices)
    // Otherwise the next quiet draft would open the dialog.
    effect(() => {
      if (session.drafts.value.length === 0) drafts.isReopened.value = false
    })
    const topBar = (): JSX.Element => (
      <>
        <SaveState session={session} />
        <DraftReminder {...drafts} />
      </>
    )
    const page = (): JSX.Element => (
      <>
        <ProjectedOffline />
        <DraftDialog {...drafts} />
      </>
    )
    const isDismissed = signal(false)
    const aboveMaze = (): JSX.Element => <BlockedStrip copy={copy} isDismissed={isDismissed} />
    return { parts: { topBar, aboveMaze, page } }
  }
}

/** The projector view has no top bar, and a class must not take an outdated maze for the room's. */
function ProjectedOffline(): JSX.Element | null {
  const { session, layout } = useEditor()
  if (!layout.isProjecting.value || session.saveState.value !== 'offline') return null
  return (
    <p class="projected-offline" role="status">
      <CloudOff /> Offline. This maze may be out of date.
    </p>
  )
}

function SaveState({ session }: { session: Session }): JSX.Element {
  const { shared } = useEditor()
  const state = session.saveState.value
  const isRacing = state === 'view-only' && session.rules.value.race !== null
  const unsaved = shared.unsavedCount.value
  const [icon, words] = {
    saved: [<Check key="saved" />, 'Saved'],
    saving: [<LoaderCircle key="saving" />, 'Saving'],
    failing: [<CloudAlert key="failing" />, 'Saving failed'],
    offline: [<CloudOff key="offline" />, 'Offline'],
    'view-only': [isRacing ? <Footprints key="race" /> : <Eye key="view" />, 'View only'],
  }[state]
  const isWaiting = unsaved > 0 && (state === 'offline' || state === 'failing')
  return (
    <p class="save-state" data-testid="save" data-state={state}>
      {icon}
      <span>
        {words}
        {isRacing && <span class="wide-only"> until the race ends</span>}
        {isWaiting && <span class="wide-only">, {counted(unsaved, 'edit')} to save</span>}
        {state !== 'offline' && <TransferNote connection={session.connection} />}
      </span>
    </p>
  )
}
