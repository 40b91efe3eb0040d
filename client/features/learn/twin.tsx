import type { JSX } from 'preact'
import { SEARCHES } from '../../../common/search/names.ts'
import { drawMarkers } from '../../editor/canvas/markers.ts'
import type { Scene } from '../../editor/canvas/scene.ts'
import type { Framing } from '../../editor/canvas/surface.ts'
import { Layer } from '../../editor/components/layer.tsx'
import { paintGround } from '../../editor/layers.ts'
import { useLearning } from './learning.ts'
import { drawProgress, drawSearch } from './paint-search.ts'

/** The second search, on a maze of the same size and view as the first. */
export function Twin(): JSX.Element {
  const { editor, views, stepping } = useLearning()
  const labels = stepping.shown.value?.searches.map((name) => SEARCHES[name].label) ?? []
  const paintSearch = (scene: Scene): void => {
    const view = views.value?.value[1]
    if (view) drawSearch(scene, view)
    drawMarkers(scene)
    if (view) drawProgress(scene, view)
  }
  const frame = (): Framing => editor.framing
  return (
    <>
      <div class="twin" role="img" aria-label={`The maze under ${labels[1]}`}>
        <Layer frame={frame} paint={(scene) => paintGround(scene, editor)} />
        <Layer frame={frame} paint={paintSearch} />
      </div>
      <div class="twin-labels">
        {labels.map((label, place) => (
          <b key={label}>
            {label}
            {place === 0 && stepping.question.value?.tallies === null && ' · vote here'}
          </b>
        ))}
      </div>
    </>
  )
}
