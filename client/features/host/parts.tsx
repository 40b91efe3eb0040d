import { KeyRound } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEditor } from '../../editor/components/context.tsx'
import { Button } from '../../widgets/button.tsx'
import { lateDialog } from '../../widgets/late-part.tsx'
import { Faces } from './faces.tsx'
import { useHost } from './host.ts'
import { NameField } from './name-field.tsx'

const KeepLinkDialog = lateDialog(
  'Stay the host',
  async () => (await import('./late.ts')).KeepLinkDialog,
)
const ForgetDialog = lateDialog(
  'Forget this room',
  async () => (await import('./late.ts')).ForgetDialog,
)

export function TopBarPart(): JSX.Element {
  return (
    <>
      <KeepLinkReminder />
      <NameField />
      <Faces />
    </>
  )
}

/** In the top bar, where it moves no part of the maze and interrupts nothing. */
function KeepLinkReminder(): JSX.Element | null {
  const { layout, isHost } = useEditor()
  const { hostLink } = useHost()
  if (!hostLink.isDue.value || !isHost.value) return null
  return (
    <Button
      class="link-reminder"
      aria-label="Stay the host"
      title="Stay the host"
      data-urgent={hostLink.isUrgent.value}
      onClick={() => layout.open('keep-link')}
    >
      <KeyRound /> <span>Stay the host</span>
    </Button>
  )
}

export function HostDialogs(): JSX.Element | null {
  const { layout } = useEditor()
  const name = layout.dialog.value
  const close = (): void => layout.open(null)
  if (name === 'keep-link') return <KeepLinkDialog onClose={close} />
  return name === 'forget' ? <ForgetDialog onClose={close} /> : null
}
