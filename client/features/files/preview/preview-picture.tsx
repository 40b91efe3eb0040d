import { useComputed, useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import { type Point, pointOf, type Size, wholeArea } from '../../../../common/maze/geometry.ts'
import { NOWHERE } from '../../../../common/maze/grid/grid.ts'
import { gridOf } from '../../../../common/maze/grid/list.ts'
import { blankMaze } from '../../../../common/maze/maze.ts'
import type { Scene } from '../../../editor/canvas/scene.ts'
import { paintStill } from '../../../editor/canvas/still.ts'
import type { Framing } from '../../../editor/canvas/surface.ts'
import { Layer } from '../../../editor/components/layer.tsx'
import { viewOf } from '../../../editor/viewport.ts'
import { useMeasured } from '../../../widgets/hooks.ts'
import { useFiles } from '../files.ts'
import type { Trial } from './trial.ts'

const MARGIN = 12
const NO_MAZE = blankMaze('block', 2, 2)

interface PictureProps {
  readonly trial: Trial
  onPick(cell: Point): void
}

export function PreviewPicture({ trial, onPick }: PictureProps): JSX.Element {
  const { maySeeSolution } = useFiles()
  const box = useRef<HTMLDivElement>(null)
  const screen = useSignal<Size>({ width: 1, height: 1 })
  useMeasured(box, screen)

  const framing = useComputed((): Framing => {
    const maze = trial.reading.value?.maze ?? NO_MAZE
    return {
      maze,
      screen: screen.value,
      view: viewOf(wholeArea(gridOf(maze).extent), screen.value, MARGIN),
    }
  })

  const paint = (scene: Scene): void => {
    const reading = trial.reading.value
    if (reading) paintStill(scene, maySeeSolution.value ? reading.route : null)
  }
  const { maze, view } = framing.value
  const onClick = ({ offsetX, offsetY }: MouseEvent): void => {
    const index = gridOf(maze).cellAt(
      (offsetX - view.x) / view.size,
      (offsetY - view.y) / view.size,
    )
    if (maze !== NO_MAZE && index !== NOWHERE) onPick(pointOf(maze, index))
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the fields beside it do the same by keyboard
    <div
      ref={box}
      class="picture"
      role="img"
      aria-label="Preview"
      data-view={[view.x, view.y, view.size].join(' ')}
      data-stale={trial.fault.value !== null}
      onClick={onClick}
    >
      <Layer frame={() => framing.value} paint={paint} />
    </div>
  )
}
