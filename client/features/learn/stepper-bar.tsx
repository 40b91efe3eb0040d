import { Pause, Play, SkipBack, StepBack, StepForward, X } from 'lucide-preact'
import type { JSX } from 'preact'
import { pointOf, samePoint } from '../../../common/maze/geometry.ts'
import { counted, formatNumber } from '../../../common/words.ts'
import { Button, IconButton } from '../../widgets/button.tsx'
import { boundTo } from '../../widgets/fields.tsx'
import { type Learning, useLearning } from './learning.ts'
import { SearchReport } from './search-report.tsx'
import { SPEEDS } from './stepping.ts'

export function StepperBar(): JSX.Element {
  const learning = useLearning()
  const { stepping, views } = learning
  const shown = stepping.shown.value
  return (
    <section class="lesson-bar" aria-label="Stepper">
      <div class="controls">
        {stepping.isFollowing.value ? <Followed /> : <Transport />}
        <IconButton
          Icon={X}
          class="close"
          label="Close the stepper"
          onClick={() => learning.leaveStepper()}
        />
      </div>
      {(stepping.isPresenting.value || shown?.poll) && <PollRow />}
      <div class="reports">
        {shown?.searches.map((name, place) => (
          <SearchReport
            key={name}
            name={name}
            view={views.value?.value[place]}
            hidesQueue={shown.poll?.isRevealed === false}
          />
        ))}
      </div>
    </section>
  )
}

function Followed(): JSX.Element {
  const { stepping } = useLearning()
  return (
    <p class="grow">
      <b>
        <bdi>{stepping.presenter.value?.name}</bdi> is presenting
      </b>{' '}
      · <Position />
    </p>
  )
}

function Position(): JSX.Element {
  const learning = useLearning()
  const last = learning.lastStep
  const step = Math.min(learning.stepping.shown.value?.step ?? 0, last ?? 0)
  return (
    <span class="position" data-testid="step">
      {last === null ? 'Searching…' : `Step ${formatNumber(step)} of ${formatNumber(last)}`}
    </span>
  )
}

function Transport(): JSX.Element {
  const learning = useLearning()
  const { stepping } = learning
  const isPlaying = stepping.isPlaying.value
  return (
    <>
      <IconButton
        Icon={SkipBack}
        class="wide-only"
        label="First step"
        onClick={() => stepping.seek(0)}
      />
      <IconButton Icon={StepBack} label="Step back" repeats onClick={() => stepping.stepBy(-1)} />
      <IconButton
        Icon={isPlaying ? Pause : Play}
        class="primary"
        label={isPlaying ? 'Pause' : 'Play'}
        repeats
        onClick={() => stepping.togglePlaying()}
      />
      <IconButton
        Icon={StepForward}
        label="Step forward"
        repeats
        onClick={() => stepping.stepBy(1)}
      />
      <div class="scrubber grow">
        <input
          type="range"
          aria-label="Step"
          min={0}
          max={learning.lastStep ?? 0}
          value={stepping.own.value?.step}
          onInput={({ currentTarget }) => stepping.seek(currentTarget.valueAsNumber)}
        />
        <Position />
      </div>
      <select aria-label="Speed" {...boundTo(stepping.speed, Number)}>
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed} aria-label={`${counted(speed, 'step')} a second`}>
            {speed < 1000 ? speed : `${speed / 1000}k`}/s
          </option>
        ))}
      </select>
    </>
  )
}

/** The host's question, the count of votes, and then the answer. */
function PollRow(): JSX.Element {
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
        <Button class={poll ? 'primary' : ''} disabled={!poll && !hasNext} onClick={act}>
          {label}
        </Button>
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
