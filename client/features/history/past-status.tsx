import { History } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEditor } from '../../editor/components/context.tsx'
import { RouteLine, type RouteWords, wordsFor } from '../../editor/components/route-status.tsx'
import { Avatar } from '../../widgets/avatar.tsx'
import { BEGINNING, describeEdit, describeTime } from './moment-words.ts'
import { useReplay } from './player.ts'

const LOADING: RouteWords = { headline: 'Loading…', detail: '', state: 'unknown' }

export function PastStrip(): JSX.Element | null {
  if (!useReplay().replay.isInPast.value) return null
  return (
    <div class="strip" data-kind="past" role="status">
      <History />
      <p>
        <b>You are looking at the past.</b> Only you see it, and it cannot be drawn on.
      </p>
    </div>
  )
}

/** The route, the author and the time of the moment on show. */
export function PastStatus(): JSX.Element {
  const { hidesSolution } = useEditor()
  const shown = useReplay().replay.shown.value
  const words = shown ? wordsFor(shown.maze, shown.route, hidesSolution.value) : LOADING
  return (
    <>
      <RouteLine testId="past-route" {...words} />
      <Byline />
    </>
  )
}

function Byline(): JSX.Element | null {
  const { shown, history } = useReplay().replay
  if (!shown.value) return null
  const { summary } = shown.value
  const author = summary && history.author(summary.author)
  return (
    <div class="byline">
      <div data-testid="moment">
        {summary && author ? (
          <>
            <p>
              <bdi>{history.nameOf(author.author)}</bdi> {describeEdit(summary, history)}
            </p>
            <small>{describeTime(summary.time)}</small>
          </>
        ) : (
          <p>{BEGINNING}</p>
        )}
      </div>
      {author && <Avatar person={author} />}
    </div>
  )
}
