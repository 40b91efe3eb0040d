import { X } from 'lucide-preact'
import type { JSX } from 'preact'
import { describeRoute } from '../../../common/solve/describe.ts'
import { Button, IconButton } from '../../widgets/button.tsx'
import { type Learning, useLearning } from './learning.ts'
import { compareWalk } from './race-results.tsx'

export function WalkBar(): JSX.Element {
  const learning = useLearning()
  const { walking, editor } = learning
  const isRace = walking.race.value !== null
  const walkers = [...walking.others.value, ...(walking.me.value ? [walking.me.value] : [])]
  return (
    <section class="lesson-bar" aria-label={isRace ? 'Race' : 'Walk'}>
      {walking.countdown.value > 0 && (
        <p class="countdown" aria-hidden="true">
          {walking.countdown.value}
        </p>
      )}
      <div class="controls">
        <p class="grow" role="status" data-testid="walk">
          <b>{describeWalk(learning)}</b>
        </p>
        {isRace && (
          <small data-testid="arrivals">
            {walkers.filter(({ hasArrived }) => hasArrived).length} of {walkers.length} arrived
          </small>
        )}
        {isRace && editor.isHost.value && (
          <Button class="primary" onClick={() => learning.endRace()}>
            End the race
          </Button>
        )}
        {!isRace && (
          <>
            <Button onClick={() => walking.begin()}>Start again</Button>
            <IconButton
              Icon={X}
              class="close"
              label="Stop walking"
              onClick={() => walking.stop()}
            />
          </>
        )}
      </div>
    </section>
  )
}

function describeWalk({ walking, editor }: Learning): string {
  const me = walking.me.value
  if (walking.countdown.value > 0) return `The race begins in ${walking.countdown.value}`
  if (walking.trail.value.length === 0) return 'Nobody can walk: a wall covers the start.'
  if (!me || (me.steps === 0 && !me.hasArrived)) return 'Go! Use the arrow keys, or swipe.'
  if (!me.hasArrived) return describeRoute(me)
  const shortest = editor.routes.solution.value?.route ?? null
  return `Arrived in ${describeRoute(me)}${walking.race.value === null ? `: ${compareWalk(me, shortest)}` : ''}.`
}
