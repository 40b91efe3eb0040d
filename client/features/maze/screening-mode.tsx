import { computed, signal } from '@preact/signals'
import { Pause, Play, X } from 'lucide-preact'
import type { JSX } from 'preact'
import { pointOf } from '../../../common/maze/geometry.ts'
import { isOutside } from '../../../common/maze/maze.ts'
import { formatNumber } from '../../../common/words.ts'
import { ringCell } from '../../editor/canvas/checked-path.ts'
import { pixelOf } from '../../editor/canvas/raster.ts'
import type { Scene } from '../../editor/canvas/scene.ts'
import { shadeCells } from '../../editor/canvas/shades.ts'
import { drawTerrain } from '../../editor/canvas/terrain.ts'
import { drawBorder, redrawThinWalls } from '../../editor/canvas/walls.ts'
import { RouteLine } from '../../editor/components/route-status.tsx'
import type { Mode } from '../../editor/extension.ts'
import { TOOLS } from '../../editor/tools/tools.ts'
import { Button, IconButton } from '../../widgets/button.tsx'
import { flip } from '../../widgets/flip.ts'
import type { Screening } from './screening.ts'
import './screening.css'

export function screeningMode(screening: Screening): Mode {
  const { step, isPlaying, still, film, title } = screening
  const Status = (): JSX.Element => (
    <RouteLine
      testId="making"
      state="unknown"
      headline={title}
      detail={`: step ${formatNumber(step.value)} of ${formatNumber(film.steps.length)}`}
    />
  )
  return {
    name: 'making',
    refusal: 'A maze is being made. Use it or cancel it first.',
    tool: TOOLS.hand,
    keys: {
      ArrowLeft: () => screening.seek(step.peek() - 1),
      ArrowRight: () => screening.seek(step.peek() + 1),
      ' ': (isRepeat) => isRepeat || flip(isPlaying),
    },
    Bar: () => <ScreeningBar screening={screening} />,
    standIn: {
      maze: computed(() => still.value.maze),
      isBusy: signal(false),
      label: 'A maze being made',
      help: 'Left and Right go one step, Space plays or pauses, and Escape cancels.',
      Status,
      paint: (scene) => paintStill(scene, screening),
    },
    leave: () => screening.end(false),
  }
}

function paintStill(scene: Scene, { still, step, film }: Screening): void {
  const { maze, isReached } = still.value
  const waiting = pixelOf(scene.palette.ghost, 0.45)
  drawTerrain(scene)
  if (maze.kind === 'thin')
    shadeCells(scene, 'waiting', isReached, (at) =>
      isReached[at] || isOutside(maze, at) ? 0 : waiting,
    )
  redrawThinWalls(scene)
  drawBorder(scene)
  const last = film.steps[step.value - 1]
  if (last) ringCell(scene, pointOf(maze, last.to), scene.palette.attention)
}

function ScreeningBar({ screening }: { screening: Screening }): JSX.Element {
  const { step, isPlaying, film } = screening
  return (
    <section class="screening" aria-label="Making a maze">
      <IconButton
        Icon={isPlaying.value ? Pause : Play}
        label={isPlaying.value ? 'Pause' : 'Play'}
        onClick={() => flip(isPlaying)}
      />
      <input
        type="range"
        aria-label="Step"
        max={film.steps.length}
        value={step.value}
        onInput={({ currentTarget }) => screening.seek(Number(currentTarget.value))}
      />
      <Button class="primary" onClick={() => screening.end(true)}>
        Use it now
      </Button>
      <IconButton Icon={X} label="Cancel" onClick={() => screening.end(false)} />
      <small>Only you see this. The room’s maze is replaced at the end.</small>
    </section>
  )
}
