import { Check, CloudAlert, CloudOff, Eye, LoaderCircle } from 'lucide-preact'
import type { JSX } from 'preact'
import { counted } from '../../../common/words.ts'
import { useEditor } from '../../editor/components/context.tsx'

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
