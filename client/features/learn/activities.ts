import { computed, type ReadonlySignal } from '@preact/signals'
import { pointOf } from '../../../common/maze/geometry.ts'
import type { Activity } from '../../editor/activity.ts'
import { colourOf } from '../../editor/canvas/palette.ts'
import type { Scene } from '../../editor/canvas/scene.ts'
import { ARROWS } from '../../editor/input/keyboard.ts'
import { TOOLS } from '../../editor/tools/tools.ts'
import { CheckBar } from './check-bar.tsx'
import type { Learning } from './learning.ts'
import { drawBadge, ringCell } from './paint-badges.ts'
import { drawProgress, drawSearch } from './paint-search.ts'
import { drawCheckedLine, drawCheckedNumbers, drawWalk, drawWalkers } from './paint-walks.ts'
import { StepperBar } from './stepper-bar.tsx'
import type { Stepping } from './stepping.ts'
import { swipeTool } from './swipe.ts'
import { Twin } from './twin.tsx'
import { WalkBar } from './walk-bar.tsx'

/** What is on the maze now. It reads only what changes the kind of activity, not its progress. */
export function watchActivity(learning: Learning): ReadonlySignal<Activity | null> {
  const isPaired = computed(() => learning.stepping.shown.value?.searches.length === 2)
  const isAsking = computed(() => Boolean(learning.stepping.shown.value?.poll))
  return computed(() => {
    const mode = learning.mode.value
    if (mode === 'stepper') return stepper(learning, isPaired.value, isAsking.value)
    return mode && { check, walk }[mode](learning)
  })
}

function stepper(learning: Learning, isPaired: boolean, isAsking: boolean): Activity {
  const { views, voting, stepping } = learning
  const isFollowing = stepping.isFollowing.value
  return {
    Bar: StepperBar,
    Twin: isPaired ? Twin : undefined,
    // A vote that comes a moment too late must not draw a wall under the whole class's search.
    tool: isAsking ? voting.tool : isFollowing ? TOOLS.hand : undefined,
    keys: isFollowing ? undefined : stepperKeys(stepping),
    paintBelow(scene: Scene): void {
      if (views.value) drawSearch(scene, views.value.value[0])
    },
    paintAbove(scene: Scene): void {
      if (views.value) drawProgress(scene, views.value.value[0])
      drawVotes(scene, learning)
    },
  }
}

/** PageUp and PageDown are what a presenter's remote control sends. */
function stepperKeys(stepping: Stepping): Activity['keys'] {
  const [back, forward] = [-1, 1].map((steps) => () => stepping.stepBy(steps))
  return {
    ArrowLeft: back,
    PageUp: back,
    ArrowRight: forward,
    PageDown: forward,
    Home: () => stepping.seek(0),
    End: () => stepping.seek(Number.MAX_SAFE_INTEGER),
    ' ': (isRepeat) => isRepeat || stepping.togglePlaying(),
  }
}

function drawVotes(scene: Scene, { stepping, voting, views }: Learning): void {
  const { palette, maze } = scene
  if (!stepping.shown.value?.poll?.isRevealed) {
    if (voting.mine.value) drawBadge(scene, voting.mine.value, '?', palette.shade)
    return
  }
  const next = views.value?.value[0].next ?? null
  const answer = next === null ? null : pointOf(maze, next)
  for (const { cell, votes } of voting.tallies.value)
    drawBadge(scene, cell, String(votes), palette.shade)
  if (!answer) return
  ringCell(scene, answer, palette.landing)
  drawBadge(scene, answer, `✓${voting.votesFor(answer) || ''}`, palette.landing, 0.4)
}

function check(learning: Learning): Activity {
  const paintWith =
    (draw: typeof drawCheckedLine) =>
    (scene: Scene): void => {
      const outcome = learning.check.value?.value
      if (outcome && 'value' in outcome) draw(scene, outcome.value)
    }
  return {
    Bar: CheckBar,
    paintBelow: paintWith(drawCheckedLine),
    paintAbove: paintWith(drawCheckedNumbers),
  }
}

function walk({ walking, workspace }: Learning): Activity {
  const { me } = workspace.session.people
  return {
    Bar: WalkBar,
    tool: swipeTool((direction) => walking.step(direction)),
    // A held key would overshoot, and in a race every step counts.
    keys: Object.fromEntries(
      Object.entries(ARROWS).map(([key, direction]) => [
        key,
        (isRepeat: boolean) => isRepeat || walking.step(direction),
      ]),
    ),
    paintBelow(scene: Scene): void {
      const cells = walking.trail.value.flatMap(({ entered, at }) =>
        entered === at ? [at] : [entered, at],
      )
      if (me.value) drawWalk(scene, Int32Array.from(cells), colourOf(me.value), 0.6)
    },
    paintAbove(scene: Scene): void {
      drawWalkers(
        scene,
        walking.others.value,
        me.value && walking.me.value && { ...walking.me.value, person: me.value },
      )
    },
  }
}
