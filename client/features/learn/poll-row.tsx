import type { JSX } from 'preact'
import { pointOf, samePoint } from '../../../common/maze/geometry.ts'
import { counted } from '../../../common/words.ts'
import type { Learning } from './learning.ts'
import { useLearning } from './learning.ts'

/** The host's question, the count of votes, and then the answer. */
export function PollRow(): JSX.Element {
  const learning = useLearning()
  const { stepping, views } = learning
  const poll = stepping.shown.value?.poll
  const hasNext = (views.value?.value[0].next ?? null) !== null
  // One button for all three, so that it keeps the focus.
  const [label, act] = !poll
    ? ['Ask which cell is next', () => stepping.ask()]
    : poll.isRevealed
      ? ['Take the step', () => stepping.stepBy(1)]
      : ['Reveal', () => stepping.reveal()]
  return (
    <div class="controls poll">
      <p class="grow" role="status" data-testid="poll">
        {describePoll(learning)}
      </p>
      {stepping.isPresenting.value && (
        <button
          type="button"
          class={poll ? 'primary' : ''}
          disabled={!poll && !hasNext}
          onClick={act}
        >
          {label}
        </button>
      )}
    </div>
  )
}

function describePoll({ stepping, voting, views, editor }: Learning): string {
  const poll = stepping.shown.value?.poll
  const mine = voting.mine.value
  const votes = counted(voting.count.value, 'vote')
  if (editor.session.saveState.value === 'offline') return 'Offline: the others do not see this.'
  if (!poll) return 'Everyone sees your steps.'
  if (!poll.isRevealed) {
    return `Which cell is next? ${mine ? `You chose (${mine.join(',')}).` : 'Tap it.'} ${votes} so far.`
  }
  const next = views.value?.value[0].next ?? null
  if (next === null) return 'No cell is next: the search has ended.'
  const answer = pointOf(editor.shared.maze.peek(), next)
  const right = voting.votesFor(answer)
  const yours = mine
    ? samePoint(mine, answer)
      ? ' You were right.'
      : ` You chose (${mine.join(',')}).`
    : ''
  return `The next cell is (${answer.join(',')}), with ${right} of ${votes}.${yours}`
}
