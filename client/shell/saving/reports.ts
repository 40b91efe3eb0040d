import { effect } from '@preact/signals'
import {
  type EditRefusal,
  type Interruption,
  isInterruption,
} from '../../../common/session/drafts.ts'
import type { Session } from '../../../common/session/session.ts'
import type { Notice, Notices } from '../../editor/notices.ts'
import type { OfflineCopy } from '../../storage/offline-copy.ts'
import { tooOldNotice } from './too-old.ts'

const INTERRUPTIONS: Readonly<Record<Interruption, string>> = {
  frozen: 'The host has paused drawing',
  forbidden: 'You can no longer draw here',
  reshaped: 'The maze was replaced or resized',
}

const STORAGE_FULL: Notice = {
  kind: 'warning',
  text: 'This browser’s storage is full.',
  details: ['Editing works as usual, but edits made offline last only while this tab is open.'],
}

const SERVER_FAILING: Notice = {
  kind: 'warning',
  text: 'The server cannot save just now.',
  details: ['Its storage is failing. Go on drawing: this page keeps your edits and tries again.'],
}

/** Tells the user of whatever stands between their edits and being saved. */
export function reportSaving(session: Session, copy: OfflineCopy, notices: Notices): void {
  effect(() =>
    session.editsRefused.listen((refusal) => {
      const notice = noticeOf(refusal)
      if (notice) notices.show(notice)
    }),
  )

  session.saveState.subscribe((state) => {
    if (state === 'failing') notices.show(SERVER_FAILING)
    else notices.withdraw(SERVER_FAILING)
  })

  let isReported = false
  effect(() => {
    if (copy.trouble.value !== 'full' || !session.canEdit.value || isReported) return
    isReported = true
    notices.show(STORAGE_FULL)
  })
}

/** Null for a draft that has a dialog of its own. */
function noticeOf({ reason, draft, step }: EditRefusal): Notice | null {
  if (reason === 'too-old') return tooOldNotice(step)
  if (!isInterruption(reason) || (draft && !draft.isQuiet)) return null
  const text = `${INTERRUPTIONS[reason]}, so your last stroke was cut short.`
  const details = draft ? ['The rest of it is kept under the warning sign in the top bar.'] : []
  return { kind: 'hint', text, details }
}
