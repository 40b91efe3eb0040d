import type { JSX } from 'preact'
import { useEditor } from '../../editor/components/context.tsx'
import { Faces } from './faces.tsx'
import { ForgetDialog } from './forget-dialog.tsx'
import { KeepLinkDialog, KeepLinkReminder } from './keep-link.tsx'

export function TopBarPart(): JSX.Element {
  return (
    <>
      <KeepLinkReminder />
      <Faces />
    </>
  )
}

export function HostDialogs(): JSX.Element | null {
  const name = useEditor().layout.dialog.value
  if (name === 'keep-link') return <KeepLinkDialog />
  return name === 'forget' ? <ForgetDialog /> : null
}
