import type { Feature } from '../../editor/editor.ts'
import { keepOverReload } from '../../storage/tab-state.ts'
import { Invitation, withInvitation } from './invitation.ts'
import { ProjectorButton } from './projector-button.tsx'
import { ShareButton, ShareViews } from './views.tsx'
import './share.css'

/** The room's links and QR code, and the projector view. */
export const share: Feature = (editor) => {
  const invitation = new Invitation(editor.session)
  // The projector view outlasts a reload, and must not then show the edit link instead.
  editor.lifetime.add(keepOverReload('codeRole', invitation.chosenRole))
  return {
    parts: {
      topBar: ShareButton,
      hostActions: ProjectorButton,
      page: withInvitation(invitation, ShareViews),
    },
    prefetch: () => invitation.loadQrModule(),
  }
}
