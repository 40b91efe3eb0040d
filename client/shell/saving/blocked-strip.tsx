import type { Signal } from '@preact/signals'
import { X } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEditor } from '../../editor/components/context.tsx'
import { storedSecret } from '../../storage/identity.ts'
import type { OfflineCopy } from '../../storage/offline-copy.ts'
import { Button, IconButton } from '../../widgets/button.tsx'

interface Props {
  readonly copy: OfflineCopy
  readonly isDismissed: Signal<boolean>
}

/** Says what a browser that blocks storage will lose. For a host that is the role itself. */
export function BlockedStrip({ copy, isDismissed }: Props): JSX.Element | null {
  const { session, isHost, layout } = useEditor()
  const losesRole = isHost.value && !storedSecret.isLasting
  const losesEdits = copy.trouble.value === 'blocked' && session.canEdit.value
  if (isDismissed.value || !(losesRole || losesEdits)) return null
  const dismiss = (): void => {
    isDismissed.value = true
  }
  const offerLink = (): void => {
    dismiss()
    layout.open('keep-link')
  }
  return (
    <div class="strip" data-kind="blocked">
      <p role="alert">
        <b>This browser does not let Mazeroom store anything.</b>{' '}
        {losesRole
          ? 'After a reload you are no longer the host, and edits made offline are lost.'
          : 'Edits made offline last only while this tab is open.'}
      </p>
      {losesRole && (
        <Button class="keep-host" onClick={offerLink}>
          Stay the host
        </Button>
      )}
      <IconButton Icon={X} label="Dismiss" onClick={dismiss} />
    </div>
  )
}
