import type { JSX } from 'preact'
import { useEditor } from '../../editor/components/context.tsx'
import { Choice } from '../../widgets/fields.tsx'
import { useInvitation } from './invitation.ts'

export function InvitationCode(): JSX.Element | null {
  const invitation = useInvitation()
  const code = invitation.code.value
  const QrCode = invitation.qrModule.value?.QrCode
  if (invitation.qrModule.value === null)
    return <small>The QR code could not be loaded. Reload the page.</small>
  // The empty square keeps the buttons below it from moving.
  if (!QrCode) return <div class="qr-code" />
  return code && <QrCode text={code.link} label={`QR code of the ${code.role} link`} />
}

/** Only for those who know the edit link. */
export function CodeChoice(): JSX.Element | null {
  const { session } = useEditor()
  const invitation = useInvitation()
  if (!session.access.value?.keys.edit) return null
  return (
    <Choice
      label="The QR code opens"
      value={invitation.chosenRole}
      options={{ edit: 'Can edit', view: 'Can view' }}
    />
  )
}

export function UnreachableCaution(): JSX.Element | null {
  if (useInvitation().origins.value?.length !== 0) return null
  return (
    <p class="caution">
      These links work only on this computer: the server has no network address.
    </p>
  )
}
