import { Maximize, Minus, Plus } from 'lucide-preact'
import type { JSX } from 'preact'
import { ZOOM_STEP } from '../../input/shortcuts.ts'
import { Avatar } from '../avatar.tsx'
import { useWorkspace } from '../context.ts'
import { IconButton } from '../icon-button.tsx'
import { BEGINNING, describeDeed, describePastRoute, describeTime } from './moment-words.ts'
import { useReplay } from './use-replay.ts'

/** The route, the author and the time of the moment on show. */
export function PastStatusBar(): JSX.Element {
  const { viewport, hidesSolution } = useWorkspace()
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
      <div class="zoom">
        <IconButton label="Zoom out" shortcut="-" onClick={() => viewport.zoomBy(1 / ZOOM_STEP)}>
          <Minus />
        </IconButton>
        <IconButton label="Fit the maze" shortcut="0" onClick={() => viewport.fit()}>
          <Maximize />
        </IconButton>
        <IconButton label="Zoom in" shortcut="+" onClick={() => viewport.zoomBy(ZOOM_STEP)}>
          <Plus />
        </IconButton>
      </div>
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
              <bdi>{author.name}</bdi> {describeDeed(deed, archive)}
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
