import type { JSX } from 'preact'
import { useWorkspace } from '../../shell/context.ts'
import { ZoomButtons } from '../../shell/zoom-buttons.tsx'
import { Avatar } from '../../widgets/avatar.tsx'
import { BEGINNING, describeDeed, describePastRoute, describeTime } from './moment-words.ts'
import { useReplay } from './use-replay.ts'

/** The route, the author and the time of the moment on show. */
export function PastStatusBar(): JSX.Element {
  const { hidesSolution } = useWorkspace()
  const shown = useReplay().replay.shown.value
  const { headline, detail, state } = describePastRoute(shown, hidesSolution.value)
  return (
    <footer class="status-bar past-status">
      <div class="route-status" data-state={state}>
        <p data-testid="past-route">
          <strong>{headline}</strong>
          <span>{detail}</span>
        </p>
      </div>
      <Byline />
      <ZoomButtons />
    </footer>
  )
}

function Byline(): JSX.Element | null {
  const { shown, archive } = useReplay().replay
  if (!shown.value) return null
  const { deed } = shown.value
  const author = deed && archive.author(deed.author)
  return (
    <div class="byline">
      <div data-testid="moment">
        {deed && author ? (
          <>
            <p>
              <bdi>{archive.nameOf(author.author)}</bdi> {describeDeed(deed, archive)}
            </p>
            <small>{describeTime(deed.time)}</small>
          </>
        ) : (
          <p>{BEGINNING}</p>
        )}
      </div>
      {author && <Avatar person={author} />}
    </div>
  )
}
