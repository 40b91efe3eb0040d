import { Pause, Play, SkipBack, StepBack, StepForward, X } from 'lucide-preact'
import type { JSX } from 'preact'
import { counted, formatNumber } from '../../../common/words.ts'
import { IconButton } from '../../widgets/button.tsx'
import { boundTo } from '../../widgets/fields.tsx'
import { useLearning } from './learning.ts'
import { Presenter } from './presenter.tsx'
import { QuestionRow } from './question-row.tsx'
import { ReplayReport } from './replay-report.tsx'
import { SearchReport } from './search-report.tsx'
import { SPEEDS } from './stepping.ts'

export function StepperBar(): JSX.Element {
  const learning = useLearning()
  const { stepping, views } = learning
  const shown = stepping.shown.value
  const question = stepping.question.value
  const replayed = learning.replaying.program.value
  return (
    <section class="lesson-bar" aria-label="Stepper">
      <div class="controls">
        {stepping.isFollowing.value ? <Followed /> : <Transport />}
        <IconButton
          Icon={X}
          class="close"
          label="Close the stepper"
          onClick={() => learning.closeStepper()}
        />
      </div>
      {(stepping.isPresenting.value || question) && <QuestionRow />}
      <div class="reports">
        {shown?.searches.map((name, place) => (
          <SearchReport
            key={name}
            name={name}
            view={views.value?.value[place]}
            hidesQueue={question?.tallies === null}
          />
        ))}
        {replayed && <ReplayReport name={replayed.name} />}
      </div>
    </section>
  )
}

function Followed(): JSX.Element {
  const presenter = useLearning().stepping.joined.value?.presenter
  return (
    <p class="grow">
      {presenter && <Presenter presenter={presenter} />} · <Position />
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
        class="first-step"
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
          value={stepping.steered.value?.step}
          onInput={({ currentTarget }) => {
            stepping.seek(currentTarget.valueAsNumber)
            // The step stays as it is if the host keeps an open question.
            currentTarget.valueAsNumber = stepping.steered.peek()?.step ?? 0
          }}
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
