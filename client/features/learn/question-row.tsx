import { useComputed } from '@preact/signals'
import type { JSX } from 'preact'
import { pointOf, samePoint } from '../../../common/maze/geometry.ts'
import { sameLayout } from '../../../common/maze/maze.ts'
import { SEARCHES } from '../../../common/search/names.ts'
import { counted } from '../../../common/words.ts'
import { Button } from '../../widgets/button.tsx'
import { type Learning, useLearning } from './learning.ts'

/** The host's question, the count of votes, and then the answer. */
export function QuestionRow(): JSX.Element {
  const learning = useLearning()
  const { stepping, presenting, voting, views, editor } = learning
  const question = stepping.question.value
  const hasNext = (views.value?.value[0].next ?? null) !== null
  const isOutdated = useComputed(
    () => voting.maze.value && !sameLayout(voting.maze.value, editor.shared.maze.value),
  )
  // One button for all three, so that it keeps the focus.
  const [label, act] = !question
    ? ['Ask which cell is next', () => learning.ask()]
    : question.tallies
      ? ['Take the step', () => stepping.stepBy(1)]
      : ['Reveal', () => presenting.reveal()]
  return (
    <div class="controls poll">
      <div class="grow">
        <p role="status" data-testid="poll">
          {describeQuestion(learning)}
        </p>
        {isOutdated.value && <small>The maze is shown as it was when asked.</small>}
      </div>
      {stepping.isPresenting.value && (
        <Button
          class={question ? 'primary' : ''}
          disabled={!question && !hasNext}
          aria-busy={presenting.isBusy.value}
          onClick={act}
        >
          {label}
        </Button>
      )}
    </div>
  )
}

function describeQuestion(learning: Learning): string {
  const { stepping, voting, editor } = learning
  const question = stepping.question.value
  const isOffline = editor.session.saveState.value === 'offline'
  if (!question)
    return isOffline
      ? 'Offline: the others do not see your steps yet.'
      : 'Everyone sees your steps.'

  const searches = stepping.shown.value?.searches ?? []
  const inSearch = searches.length > 1 ? ` in ${SEARCHES[searches[0]].label}` : ''
  const votes = counted(question.votes, 'vote')
  const [mine, pending] = [voting.counted.value, voting.pending.value]
  if (!question.tallies) {
    const sending = isOffline ? 'Offline. Waiting to send' : 'Sending'
    const own = pending ? `${sending} (${pending.join()}).` : mine && `You chose (${mine.join()}).`
    const tally = isOffline ? '' : ` ${votes} so far.`
    return `Which cell is next${inSearch}? ${own ?? 'Tap it.'}${tally}`
  }
  const next = learning.answer.value
  if (next === undefined) return 'Working out the answer…'
  if (next === null) return `No cell is next${inSearch}: the search has ended.`
  const answer = pointOf(editor.shownMaze.value, next)
  const yours =
    mine && (samePoint(mine, answer) ? ' You were right.' : ` You chose (${mine.join()}).`)
  return `The next cell${inSearch} is (${answer.join()}), with ${voting.votesFor(answer)} of ${votes}.${yours ?? ''}`
}
