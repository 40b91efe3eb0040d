import { useComputed } from '@preact/signals'
import { X } from 'lucide-preact'
import type { JSX } from 'preact'
import { isJudgedByCost, type WalkStep } from '../../../common/check/walk.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { hasFourMoves } from '../../../common/maze/moves.ts'
import { describeRoute } from '../../../common/solve/describe.ts'
import { Button, IconButton } from '../../widgets/button.tsx'
import { isSmallScreen } from '../../widgets/media.ts'
import { type Learning, useLearning } from './learning.ts'
import { compareWalk, whatDecides } from './standings.ts'
import { lengthOf } from './walking.ts'

export function PracticeBar(): JSX.Element {
  const { practice, editor } = useLearning()
  const trail = practice.trail.value
  const finish = practice.finish.value
  const verdict =
    finish?.shortest &&
    compareWalk(lengthOf(trail).cost, finish.shortest, isJudgedByCost(finish.maze))
  return (
    <section class="lesson-bar" aria-label="Walk">
      <div class="controls">
        <p class="grow" role="status" data-testid="walk">
          <b>{describeWalk(editor.shownMaze.value, trail, verdict)}</b>
        </p>
        <Button onClick={() => practice.begin()}>Start again</Button>
        <IconButton Icon={X} class="close" label="Stop walking" onClick={() => practice.stop()} />
      </div>
    </section>
  )
}

export function RaceBar(): JSX.Element {
  const learning = useLearning()
  const { racing, editor } = learning
  const rule = useComputed(() => whatDecides(isJudgedByCost(editor.shared.maze.value)))
  const walks = [...editor.session.lesson.walks.value.values()]
  const arrived = walks.filter(({ hasArrived }) => hasArrived)
  return (
    <>
      {racing.countdown.value > 0 && (
        <p class="countdown" aria-hidden="true">
          {racing.countdown.value}
        </p>
      )}
      <section class="lesson-bar" aria-label="Race">
        <div class="controls">
          <div class="grow">
            <p role="status" data-testid="walk">
              <b>{describeRace(learning)}</b>
            </p>
            <small>{describeDelay(learning) ?? rule.value}</small>
          </div>
          {editor.session.saveState.value !== 'offline' && walks.length > 0 && (
            <small data-testid="arrivals">
              {arrived.length} of {walks.length} arrived
            </small>
          )}
          {editor.isHost.value && (
            <Button class="primary" onClick={() => learning.endRace()}>
              End the race
            </Button>
          )}
        </div>
      </section>
    </>
  )
}

function describeRace({ racing, editor }: Learning): string {
  if (racing.countdown.value > 0) return `The race begins in ${racing.countdown.value}`
  if (editor.layout.isProjecting.value) return howToWalk(editor.shownMaze.value)
  return describeWalk(editor.shownMaze.value, racing.trail.value)
}

/** Steps are on their way for most of a race, so that is said only where it matters. */
function describeDelay({ racing, editor }: Learning): string | null {
  if (racing.isSent.value) return null
  if (editor.session.saveState.value === 'offline')
    return 'Offline. Your steps count once they reach the server.'
  return racing.trail.value.at(-1)?.arrived ? 'Sending your walk…' : null
}

function describeWalk(maze: Maze, trail: readonly WalkStep[], verdict?: string | null): string {
  const last = trail.at(-1)
  if (!last) return 'Nobody can walk: a wall covers the start.'
  const length = describeRoute(lengthOf(trail))
  if (last.arrived) return `Arrived in ${length}${verdict ? `: ${verdict}` : ''}.`
  return trail.length === 1 ? howToWalk(maze) : length
}

function howToWalk(maze: Maze): string {
  if (hasFourMoves(maze)) return 'Go! Use the arrow keys, or swipe.'
  return isSmallScreen.value
    ? 'Go! Tap the next cell, or swipe.'
    : 'Go! Click the next cell, or use the arrows and Q, E, Z, C.'
}
