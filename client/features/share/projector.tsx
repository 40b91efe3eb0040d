import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { useEditor } from '../../editor/components/context.tsx'
import { RouteStatus } from '../../editor/components/route-status.tsx'
import { Button } from '../../widgets/button.tsx'
import { useInvitation } from './invitation.ts'
import { CodeChoice, InvitationCode, UnreachableCaution } from './invitation-code.tsx'

/** What stands around the maze in the projector view. */
export function Projector(): JSX.Element {
  const { layout, mode } = useEditor()
  const invitation = useInvitation()
  useEffect(() => void invitation.findOrigins(), [invitation])
  useEffect(() => fillScreen(() => layout.project(false)), [layout])
  const code = invitation.code.value
  return (
    <>
      {!mode.value.Bar && !mode.value.Cover && (
        <footer class="projector-status">
          <RouteStatus />
        </footer>
      )}
      <aside class="projector-code" aria-label="Join this room">
        <div class="invitation">
          <h1>{code?.role === 'edit' ? 'Scan to join' : 'Scan to watch'}</h1>
          <InvitationCode />
          <p class="address" data-testid="projected-link">
            {code?.link}
          </p>
          <UnreachableCaution />
        </div>
        <div class="stack">
          <CodeChoice />
          <Button class="quiet" onClick={() => layout.project(false)}>
            Leave the projector view <kbd class="wide-only">Esc</kbd>
          </Button>
        </div>
      </aside>
    </>
  )
}

/**
 * Hides the address bar, which holds the edit link even when the code is for viewing. In full
 * screen the browser keeps Escape for itself, so leaving full screen stands for it.
 */
function fillScreen(onLeft: () => void): () => void {
  const onChange = (): void => {
    if (!document.fullscreenElement) onLeft()
  }
  document.addEventListener('fullscreenchange', onChange)
  // Where the browser refuses, the view fills the window instead.
  if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {})
  return () => {
    document.removeEventListener('fullscreenchange', onChange)
    if (document.fullscreenElement) void document.exitFullscreen()
  }
}
