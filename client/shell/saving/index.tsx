import { signal } from '@preact/signals'
import { Check, CloudAlert, CloudOff, Eye, LoaderCircle } from 'lucide-preact'
import type { JSX } from 'preact'
import type { Draft } from '../../../common/session/drafts.ts'
import type { Session } from '../../../common/session/session.ts'
import { counted } from '../../../common/words.ts'
import { useEditor } from '../../editor/components/context.tsx'
import type { Feature } from '../../editor/editor.ts'
import type { OfflineCopy } from '../../storage/offline-copy.ts'
import { DraftDialog, DraftReminder } from './draft-dialog.tsx'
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
    const topBar = (): JSX.Element => (
      <>
        <SaveState />
        <DraftReminder {...drafts} />
      </>
    )
    return { parts: { topBar, page: () => <DraftDialog {...drafts} /> } }
  }
}

export function SaveState(): JSX.Element {
  const { session, shared } = useEditor()
  const state = session.saveState.value
  const unsaved = shared.unsavedCount.value
  const [icon, words] = {
    saved: [<Check key="saved" />, 'Saved'],
    saving: [<LoaderCircle key="saving" />, 'Saving'],
    failing: [<CloudAlert key="failing" />, 'Saving failed'],
    offline: [<CloudOff key="offline" />, 'Offline'],
    'view-only': [<Eye key="view" />, 'View only'],
  }[state]
  const isWaiting = unsaved > 0 && (state === 'offline' || state === 'failing')
  return (
    <p class="save-state" data-testid="save" data-state={state}>
      {icon}
      <span>
        {words}
        {isWaiting && <span class="wide-only">, {counted(unsaved, 'edit')} to save</span>}
      </span>
    </p>
  )
}
