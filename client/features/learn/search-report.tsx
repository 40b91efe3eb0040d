import type { JSX } from 'preact'
import { pointOf } from '../../../common/maze/geometry.ts'
import { SEARCHES, type SearchName, searchLabel } from '../../../common/search/names.ts'
import { type QueuedCell, type ShownQueue, Side } from '../../../common/search/snapshot.ts'
import { formatNumber } from '../../../common/words.ts'
import { useLearning } from './learning.ts'
import type { SearchView } from './search.worker.ts'

interface ReportProps {
  readonly name: SearchName
  readonly view: SearchView | undefined
  /** Its first cell is the answer to the host's question. */
  readonly hidesQueue: boolean
}

/** What one search has just done, and what it has waiting. */
export function SearchReport({ name, view, hidesQueue }: ReportProps): JSX.Element {
  const { stepping, editor } = useLearning()
  const current = view?.name === name ? view : undefined
  return (
    <div class="report">
      <p
        class="sentence"
        data-testid="sentence"
        aria-live={stepping.isPlaying.value ? 'off' : 'polite'}
      >
        <b>{searchLabel(editor.shownMaze.value, name)}.</b>{' '}
        {current?.result?.sentence ?? current?.sentence}
      </p>
      <div class="queues" data-count={name === 'bidirectional' ? 2 : 1} data-hidden={hidesQueue}>
        {!hidesQueue &&
          current?.queues.map((queue) => <Queue key={queue.side} name={name} queue={queue} />)}
      </div>
    </div>
  )
}

function Queue({ name, queue }: { name: SearchName; queue: ShownQueue }): JSX.Element {
  const { side, size, first } = queue
  const maze = useLearning().editor.shownMaze.peek()
  const end = side === Side.Start ? 'start' : 'goal'
  const label = name === 'bidirectional' ? `From ${end}` : SEARCHES[name].container
  return (
    <div class="queue">
      <span>
        {label} ({formatNumber(size)})
      </span>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ol tabIndex={0} aria-label={`${label}, next first`}>
        {first.map((queued) => (
          <li key={queued.cell}>
            ({pointOf(maze, queued.cell).join(',')}) <small>{describeScores(queued)}</small>
          </li>
        ))}
      </ol>
    </div>
  )
}

function describeScores(scores: QueuedCell): string {
  const [g, h, f] = [scores.g, scores.h, scores.f].map((score) => score && +score.toFixed(2))
  if (f !== null) return `f ${f} = ${g} + ${h}`
  if (g !== null) return `g ${g}`
  return h === null ? '' : `h ${h}`
}
