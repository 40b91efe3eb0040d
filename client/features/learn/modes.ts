import { computed, type ReadonlySignal } from '@preact/signals'
import type { PathCheck } from '../../../common/check/check.ts'
import { OFFSET } from '../../../common/maze/direction.ts'
import { indexOf, type Point, pointOf, samePoint } from '../../../common/maze/geometry.ts'
import { gridOf } from '../../../common/maze/grid/list.ts'
import { headingOf } from '../../../common/maze/grid/plane.ts'
import { hasFourMoves, wayBetween } from '../../../common/maze/moves.ts'
import { badge, drawWalk, ringCell, ringFirstMistake } from '../../editor/canvas/checked-path.ts'
import type { Label } from '../../editor/canvas/labels.ts'
import type { Scene } from '../../editor/canvas/scene.ts'
import type { Mode } from '../../editor/extension.ts'
import { ARROWS } from '../../editor/input/keyboard.ts'
import type { Contact, Drag, Tool, ToolContext } from '../../editor/tools/tool.ts'
import { TOOLS } from '../../editor/tools/tools.ts'
import { colourOf } from '../../widgets/avatar.tsx'
import { CheckBar } from './check-bar.tsx'
import { type Learning, withLearning } from './learning.ts'
import {
  drawParting,
  drawProgress,
  drawSearch,
  partingLabel,
  searchLabels,
} from './paint-search.ts'
import { checkLabels, drawCheckLines, walkerLabels } from './paint-walks.ts'
import { StepperBar } from './stepper-bar.tsx'
import type { Stepping } from './stepping.ts'
import { Twin } from './twin.tsx'
import { PracticeBar, RaceBar } from './walk-bar.tsx'

/** The lesson's mode. It reads only what changes the kind of lesson, not its progress. */
export function watchMode(learning: Learning): ReadonlySignal<Mode | null> {
  const { stepping, voting, activity } = learning
  const search = searchPicture(learning)
  const modes = {
    step: { ...search, name: 'step', keys: stepperKeys(stepping) },
    follow: {
      ...search,
      name: 'follow',
      refusal: 'You are following a presentation. Close it to change the maze.',
      tool: TOOLS.hand,
    },
    check: check(learning),
    practice: {
      ...walk(learning),
      Bar: withLearning(learning, PracticeBar),
      maze: computed(() => learning.practice.finish.value?.maze),
    },
    race: { ...walk(learning), Bar: withLearning(learning, RaceBar) },
  } satisfies Record<string, Mode>
  const vote = {
    name: 'vote',
    refusal: 'You cannot change the maze while the question is shown.',
    tool: voting.tool,
    maze: voting.maze,
  }
  const PairedTwin = withLearning(learning, Twin)
  const isPaired = computed(
    () => stepping.shown.value?.searches.length === 2 || learning.replaying.program.value !== null,
  )
  const isAsking = computed(() => stepping.question.value !== null)
  return computed(() => {
    if (activity.value !== 'stepper') return activity.value && modes[activity.value]
    return {
      ...modes[stepping.isFollowing.value ? 'follow' : 'step'],
      ...(isAsking.value && vote),
      Twin: isPaired.value ? PairedTwin : undefined,
    }
  })
}

function searchPicture(
  learning: Learning,
): Pick<Mode, 'Bar' | 'paintBelow' | 'paintAbove' | 'labels'> {
  const { views, parting } = learning
  return {
    Bar: withLearning(learning, StepperBar),
    paintBelow(scene: Scene): void {
      if (views.value) drawSearch(scene, views.value.value[0])
    },
    paintAbove(scene: Scene): void {
      if (views.value) drawProgress(scene, views.value.value[0])
      const answer = revealedAnswer(scene, learning)
      if (answer) ringCell(scene, answer, scene.palette.landing)
      if (parting.value) drawParting(scene, parting.value.expected)
    },
    labels: (scene) => [
      ...voteLabels(scene, learning),
      ...(parting.value ? [partingLabel(scene, parting.value.expected)] : []),
      ...(views.value ? searchLabels(scene, views.value.value[0]) : []),
    ],
  }
}

/** PageUp and PageDown are what a presenter's remote control sends. */
function stepperKeys(stepping: Stepping): Mode['keys'] {
  const [back, forward] = [-1, 1].map((steps) => () => stepping.stepBy(steps))
  return {
    ArrowLeft: back,
    PageUp: back,
    ArrowRight: forward,
    PageDown: forward,
    Home: () => stepping.seek(0),
    End: () => stepping.seek(Number.MAX_SAFE_INTEGER),
    ' ': (isRepeat) => isRepeat || void stepping.togglePlaying(),
  }
}

function revealedAnswer({ maze }: Scene, { stepping, answer }: Learning): Point | null {
  const isRevealed = stepping.question.value?.tallies
  return isRevealed && typeof answer.value === 'number' ? pointOf(maze, answer.value) : null
}

/** One's own vote or, after the reveal, the answer and then the tallies from the highest down. */
function voteLabels(scene: Scene, learning: Learning): Label[] {
  const { stepping, voting } = learning
  const { shade, landing } = scene.palette
  const tallies = stepping.question.value?.tallies
  if (!tallies) {
    const mine = voting.pending.value ?? voting.counted.value
    return mine ? [badge(mine, '?', shade)] : []
  }
  const answer = revealedAnswer(scene, learning)
  const wrong = tallies
    .filter(({ cell }) => !answer || !samePoint(cell, answer))
    .sort((a, b) => b.votes - a.votes)
    .map(({ cell, votes }) => badge(cell, String(votes), shade))
  return answer ? [badge(answer, `✓${voting.votesFor(answer) || ''}`, landing), ...wrong] : wrong
}

function check(learning: Learning): Mode {
  const withCheck = <Result>(
    scene: Scene,
    use: (scene: Scene, check: PathCheck) => Result,
  ): Result | undefined => {
    const outcome = learning.shownCheck.value
    return outcome && 'value' in outcome ? use(scene, outcome.value) : undefined
  }
  return {
    name: 'check',
    Bar: withLearning(learning, CheckBar),
    paintBelow: (scene) => withCheck(scene, drawCheckLines),
    paintAbove: (scene) => withCheck(scene, ringFirstMistake),
    labels: (scene) => withCheck(scene, checkLabels) ?? [],
  }
}

function walk({ walk, editor }: Learning): Mode {
  const { me } = editor.session.people
  // A page that has opened without the server has no colour yet.
  const ownColour = ({ palette }: Scene): string => (me.value ? colourOf(me.value) : palette.shade)
  const step = (heading: Point): void => walk.peek().step(heading)
  const hasMoreWays = (): boolean => !hasFourMoves(editor.shownMaze.peek())
  /** A tap on the next cell, where a swipe may be hard to aim. */
  const stepOnto = (cell: Point): void => {
    const [maze, here] = [editor.shownMaze.peek(), walk.peek().trail.peek().at(-1)]
    const way = here && hasMoreWays() ? wayBetween(maze, here.at, indexOf(maze, cell)) : -1
    if (!here || way < 0) return
    const [x, y] = pointOf(maze, here.at)
    step(maze.moves === 8 ? [cell[0] - x, cell[1] - y] : headingOf(gridOf(maze), here.at, way))
  }
  // A held key would overshoot, and in a race every step counts.
  const straight = Object.entries(ARROWS).map(([key, direction]) => [
    key,
    (isRepeat: boolean) => isRepeat || step(OFFSET[direction]),
  ])
  const slanting = SLANTS.flatMap(([keys, heading]) =>
    keys.map((key) => [key, (isRepeat: boolean) => isRepeat || (hasMoreWays() && step(heading))]),
  )
  return {
    name: 'walk',
    refusal: 'You are walking the maze. Stop walking to change it.',
    tool: swipeTool(step, stepOnto),
    keys: Object.fromEntries([...straight, ...slanting]),
    paintBelow(scene: Scene): void {
      const cells = walk.value.trail.value.flatMap(({ entered, at }) =>
        entered === at ? [at] : [entered, at],
      )
      drawWalk(scene, Int32Array.from(cells), ownColour(scene), 0.6)
    },
    labels(scene: Scene): Label[] {
      const here = walk.value.trail.value.at(-1)
      const own = here ? [badge(pointOf(scene.maze, here.at), 'You', ownColour(scene))] : []
      return [...own, ...walkerLabels(walk.value.others.value)]
    },
  }
}

/** The corners round S, and those of the number pad with Num Lock off and on. */
const SLANTS: readonly (readonly [keys: readonly string[], heading: Point])[] = [
  [
    ['Q', 'Home', '7'],
    [-1, -1],
  ],
  [
    ['E', 'PageUp', '9'],
    [1, -1],
  ],
  [
    ['Z', 'End', '1'],
    [-1, 1],
  ],
  [
    ['C', 'PageDown', '3'],
    [1, 1],
  ],
]

const SHORTEST_SWIPE_PIXELS = 16

/** One swipe is one step, however long: in a race every step counts. */
function swipeTool(onSwipe: (heading: Point) => void, onTap: (cell: Point) => void): Tool {
  return {
    edits: false,
    cursor: 'default',
    press({ viewport }: ToolContext, first: Contact): Drag {
      return {
        end({ at, cell }: Contact): void {
          const [dx, dy] = [at[0] - first.at[0], at[1] - first.at[1]]
          if (Math.hypot(dx, dy) * viewport.view.peek().size < SHORTEST_SWIPE_PIXELS) onTap(cell)
          else onSwipe([dx, dy])
        },
      }
    },
  }
}
