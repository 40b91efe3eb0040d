import { Check, CloudOff, Eye, LoaderCircle } from 'lucide-preact'
import type { JSX } from 'preact'
import { counted } from '../../common/words.ts'
import { useWorkspace } from './context.ts'

export function SaveState(): JSX.Element {
  const { session, shared } = useWorkspace()
  const state = session.saveState.value
  const unsaved = shared.unsavedCount.value
  const [icon, words] = {
    saved: [<Check key="saved" />, 'Saved'],
    saving: [<LoaderCircle key="saving" />, 'Saving'],
    offline: [<CloudOff key="offline" />, 'Offline'],
    'view-only': [<Eye key="view" />, 'View only'],
  }[state]
  return (
    <p class="save-state" data-testid="save" data-state={state}>
      {icon}
      <span>
        {words}
        {state === 'offline' && unsaved > 0 && (
          <span class="wide-only">, {counted(unsaved, 'edit')} to save</span>
        )}
      </span>
    </p>
  )
}
