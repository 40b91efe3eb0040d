import { useSignal } from '@preact/signals'
import { KeyRound } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEditor } from '../../editor/components/context.tsx'
import { Button } from '../../widgets/button.tsx'
import { Dialog } from '../../widgets/dialog.tsx'
import { useHost } from './host.ts'

/** In the top bar, where it moves no part of the maze and interrupts nothing. */
export function KeepLinkReminder(): JSX.Element | null {
  const { layout, isHost } = useEditor()
  const { hostLink } = useHost()
  if (!hostLink.isDue.value || !isHost.value) return null
  return (
    <Button
      class="link-reminder"
      aria-label="Stay the host"
      onClick={() => layout.open('keep-link')}
    >
      <KeyRound /> <span class="wide-only">Stay the host</span>
    </Button>
  )
}

export function KeepLinkDialog(): JSX.Element {
  const { layout } = useEditor()
  const { hostLink } = useHost()
  const close = (): void => layout.open(null)
  const confirm = (): void => {
    hostLink.noteKept()
    close()
  }
  return (
    <Dialog title="Stay the host" onClose={close}>
      <p>
        This browser remembers that you are the host, but it can forget: Safari does after a week
        without a visit. Then only the host link makes you the host again.
      </p>
      <p>
        Keep it where only you can read it. It is not shown here, in case others see this screen.
      </p>
      <KeepLinkButtons />
      <div class="actions">
        <Button onClick={confirm}>I have kept it</Button>
      </div>
    </Dialog>
  )
}

export function KeepLinkButtons(): JSX.Element {
  const { hostLink } = useHost()
  const report = useSignal('')
  const copy = (): void => {
    report.value = hostLink.copy()
      ? 'Copied. Paste it into your notes, or an email to yourself.'
      : 'The browser did not allow copying. Download the link instead.'
  }
  const download = (): void => {
    hostLink.download()
    report.value = 'Look for the file among your downloads. On a shared computer, move it away.'
  }
  return (
    <div class="stack keep-link">
      <div class="row">
        <Button class="primary" onClick={copy}>
          Copy the link
        </Button>
        <Button onClick={download}>Download it</Button>
      </div>
      <small role="status">{report.value}</small>
    </div>
  )
}
