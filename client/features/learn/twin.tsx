import type { JSX } from 'preact'
import { pointOf } from '../../../common/maze/geometry.ts'
import { searchLabel } from '../../../common/search/names.ts'
import { drawCheckedLine, ringCell } from '../../editor/canvas/checked-path.ts'
import type { Scene } from '../../editor/canvas/scene.ts'
import { drawMazeLabels } from '../../editor/canvas/still.ts'
import type { Framing } from '../../editor/canvas/surface.ts'
import { Layer } from '../../editor/components/layer.tsx'
import { paintGround } from '../../editor/layers.ts'
import { Name } from '../../widgets/name.tsx'
import { type Learning, useLearning } from './learning.ts'
import {
  drawParting,
  drawProgress,
  drawSearch,
  drawVisits,
  partingLabel,
  searchLabels,
} from './paint-search.ts'
import './twin.css'

/** The second search or a replayed program, on a maze of the same size and view as the first. */
export function Twin(): JSX.Element {
  const learning = useLearning()
  const { editor, stepping, replaying } = learning
  const searches: string[] =
    stepping.shown.value?.searches.map((name) => searchLabel(editor.shownMaze.value, name)) ?? []
  const labels = searches.concat(replaying.program.value?.name ?? [])
  const paint = (scene: Scene): void =>
    (replaying.program.value ? paintReplay : paintSearch)(scene, learning)
  const frame = (): Framing => editor.framing
  return (
    <>
      <div class="twin" role="img" aria-label={`The maze under ${labels[1]}`}>
        <Layer frame={frame} paint={(scene) => paintGround(scene, editor)} />
        <Layer frame={frame} paint={paint} />
      </div>
      <div class="twin-labels">
        {labels.map((label, place) => (
          <b key={place}>
            <Name>{label}</Name>
            {place === 0 && stepping.question.value?.tallies === null && ' · vote here'}
          </b>
        ))}
      </div>
    </>
  )
}

function paintSearch(scene: Scene, { views }: Learning): void {
  const view = views.value?.value[1]
  if (view) drawSearch(scene, view)
  drawMazeLabels(scene, view ? searchLabels(scene, view) : [])
  if (view) drawProgress(scene, view)
}

function paintReplay(scene: Scene, { stepping, replaying, comparison, parting }: Learning): void {
  const step = stepping.shown.value?.step ?? 0
  const order = comparison.value?.value.order ?? new Int32Array()
  drawVisits(scene, order.subarray(0, step), replaying.isCurrent.value)
  const trace = replaying.isCurrent.value && replaying.trace.value
  if (trace && step >= order.length) drawCheckedLine(scene, trace, { colour: scene.palette.shade })
  drawMazeLabels(scene, parting.value ? [partingLabel(scene, parting.value.logged)] : [])
  if (step > 0 && step <= order.length)
    ringCell(scene, pointOf(scene.maze, order[step - 1]), scene.palette.text)
  if (parting.value) drawParting(scene, parting.value.logged)
}
