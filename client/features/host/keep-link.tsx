import { untracked, useSignal, useSignalEffect } from '@preact/signals'
import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import { useEditor } from '../../editor/components/context.tsx'
import { storedSecret } from '../../storage/identity.ts'
import { Button } from '../../widgets/button.tsx'
import { Dialog } from '../../widgets/dialog.tsx'
import { useHost } from './host.ts'

export function KeepLinkDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { hostLink } = useHost()
  const check = useLinkCheck()
  // It stays said once the link is kept, so that the buttons do not move.
  const wasNew = useRef(false)
  wasNew.current ||= hostLink.isNew.value
  const confirm = (): void => {
    hostLink.noteKept()
    onClose()
  }
  return (
    <Dialog title="Stay the host" onClose={onClose}>
      {wasNew.current && (
        <p class="caution">
          The host link has been replaced. Keep the new one: any that you kept before no longer
          works.
        </p>
      )}
      <p>
        {storedSecret.isLasting
          ? 'This browser remembers that you are the host, but it can forget: Safari does after a week without a visit.'
          : 'This browser stores nothing, so it forgets that you are the host when you reload or close this tab.'}{' '}
        Then only the host link makes you the host again.
      </p>
      <p>
        Keep it where only you can read it. It is not shown here, in case others see this screen.
      </p>
      <KeepLinkButtons check={check} />
      <div class="actions">
        <Button onClick={confirm}>I have kept it</Button>
      </div>
    </Dialog>
  )
}

const DOUBT =
  'This tab cannot check that the link still works. If it is being replaced, this is the old one. To be sure, keep it from a tab where you are the host and online.'

export function KeepLinkButtons({ check }: { check: LinkCheck }): JSX.Element {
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
      {check === 'unconfirmed' && (
        <p class="caution" role="alert">
          {DOUBT}
        </p>
      )}
      <div class="row">
        <Button class="primary" disabled={check === 'checking'} onClick={copy}>
          Copy the link
        </Button>
        <Button disabled={check === 'checking'} onClick={download}>
          Download it
        </Button>
      </div>
      <small role="status">{check === 'checking' ? 'Checking the link…' : report.value}</small>
    </div>
  )
}

type LinkCheck = 'checking' | 'confirmed' | 'unconfirmed'

/** Asks the server again whenever the connection returns. */
export function useLinkCheck(): LinkCheck {
  const { session } = useEditor()
  const { hostLink } = useHost()
  const isConfirmed = useSignal<boolean | null>(null)
  useSignalEffect(() => {
    const state = session.connection.state.value
    let isCurrent = true
    isConfirmed.value = state === 'live' || state === 'joining' ? null : false
    if (state === 'live')
      void untracked(() => hostLink.confirm()).then((is) => {
        if (isCurrent) isConfirmed.value = is
      })
    return () => {
      isCurrent = false
    }
  })
  if (isConfirmed.value === null) return 'checking'
  return isConfirmed.value ? 'confirmed' : 'unconfirmed'
}
