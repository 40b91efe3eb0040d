import { History } from 'lucide-preact'
import type { JSX } from 'preact'
import { describeTransfer } from '../../../common/protocol/pieces/transfer.ts'
import { useEditor } from '../../editor/components/context.tsx'
import { RouteLine, type RouteWords, wordsFor } from '../../editor/components/route-status.tsx'
import { Avatar } from '../../widgets/avatar.tsx'
import { Name } from '../../widgets/name.tsx'
import { BEGINNING, describeEdit, describeTime } from './moment-words.ts'
import { useReplay } from './player.ts'

const LOADING: RouteWords = { headline: 'Loading…', detail: '', state: 'unknown' }

export function PastStrip(): JSX.Element | null {
  if (!useReplay().replay.isInPast.value) return null
  return (
    <div class="strip" data-kind="past" role="status">
      <History />
      <p>
        <b>You are looking at the past.</b> <span>Only you see it, and it cannot be drawn on.</span>
      </p>
    </div>
  )
}

/** The route, the author and the time of the moment on show. */
export function PastStatus(): JSX.Element {
  const { hidesSolution, session } = useEditor()
  const { shown, isSeeking } = useReplay().replay
  const transfer = isSeeking.value ? session.connection.receiving.value : null
  const moment = transfer ? null : shown.value
  const words = moment
    ? wordsFor(moment.maze, moment.route, hidesSolution.value)
    : { ...LOADING, detail: transfer ? describeTransfer(transfer) : '' }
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
              <Name>{history.nameOf(author.author)}</Name> {describeEdit(summary, history)}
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
