import { computed } from '@preact/signals'
import type { Area } from '../../../common/maze/geometry.ts'
import { boundsOf } from '../../../common/maze/grid/plane.ts'
import type { Label } from '../../editor/canvas/labels.ts'
import type { Scene } from '../../editor/canvas/scene.ts'
import { paintStill } from '../../editor/canvas/still.ts'
import type { Editor } from '../../editor/editor.ts'
import type { Extension, Mode } from '../../editor/extension.ts'
import { TOOLS } from '../../editor/tools/tools.ts'
import { colourOf } from '../../widgets/avatar.tsx'
import { HistoryTab } from './history-tab.tsx'
import { PastStatus, PastStrip } from './past-status.tsx'
import { Player, type Replaying, withReplay } from './player.ts'
import { Replay } from './replay.ts'
import { TimelineBar } from './timeline-bar.tsx'
import './history.css'

export function extension(editor: Editor, replay = new Replay(editor)): Extension {
  const player = new Player(replay)
  const state = { replay, player }
  const past = pastMode(editor, state)
  return {
    mode: computed(() => (replay.isInPast.value ? past : null)),
    tab: { name: 'History', Body: withReplay(state, HistoryTab), hidesModeBar: true },
    parts: { aboveMaze: withReplay(state, PastStrip), foot: withReplay(state, TimelineBar) },
  }
}

const PAN_PIXELS = 80

/** In the past, pointers and keys pan, zoom and move through time. */
function pastMode(editor: Editor, state: Replaying): Mode {
  const { replay, player } = state
  const pan = (right: number, down: number) => (): void =>
    editor.viewport.panBy(-right * PAN_PIXELS, -down * PAN_PIXELS)
  return {
    name: 'past',
    refusal: 'The past cannot be changed. Go back to now first.',
    tool: TOOLS.hand,
    keys: {
      ArrowLeft: () => player.step(-1),
      ArrowRight: () => player.step(1),
      Home: () => player.step(-Infinity),
      End: () => player.step(Infinity),
      ' ': (isRepeat) => isRepeat || player.toggle(),
      'Shift+ArrowRight': pan(1, 0),
      'Shift+ArrowDown': pan(0, 1),
      'Shift+ArrowLeft': pan(-1, 0),
      'Shift+ArrowUp': pan(0, -1),
    },
    standIn: {
      maze: computed(() => replay.shown.value?.maze ?? null),
      isBusy: replay.isSeeking,
      label: 'The maze as it was',
      help: 'Left and Right move through time, Space plays, Shift and an arrow pans, and Escape goes back to now.',
      Status: withReplay(state, PastStatus),
      paint(scene: Scene, labels: readonly Label[]): void {
        const { route = null, summary } = replay.shown.value ?? {}
        paintStill(scene, editor.hidesSolution.value ? null : route, labels)
        if (summary?.area)
          frameArea(scene, summary.area, colourOf(replay.history.author(summary.author)))
      },
    },
    leave: () => replay.leave(),
  }
}

/** Frames an area from outside, so that it can be found at any zoom and hides nothing. */
function frameArea(scene: Scene, area: Area, colour: string): void {
  const [x, y, width, height] = scene.box(scene.isSquare ? area : boundsOf(scene.grid, area))
  const gap = (scene.fits(12) ? 2 : 6) * scene.ratio
  scene.layer((context) => {
    context.beginPath()
    context.roundRect(x - gap, y - gap, width + 2 * gap, height + 2 * gap, 4 * scene.ratio)
    context.strokeStyle = scene.palette.onColour
    context.lineWidth = 7 * scene.ratio
    context.stroke()
    context.strokeStyle = colour
    context.lineWidth = 4 * scene.ratio
    context.stroke()
  })
}
