import type { JSX } from 'preact'
import { SEARCHES } from '../../../common/search/names.ts'
import { drawMarkers } from '../../canvas/markers.ts'
import { paintGround } from '../../canvas/maze-layer.ts'
import type { Scene } from '../../canvas/scene.ts'
import type { Framing } from '../../canvas/surface.ts'
import { drawProgress, drawSearch } from '../../learn/paint-search.ts'
import { Layer } from '../layer.tsx'
import { useLearning } from './use-learning.ts'

/** The second search, on a maze of the same size and view as the first. */
export function Twin(): JSX.Element {
  const { workspace, views, stepping } = useLearning()
  const labels = stepping.shown.value?.searches.map((name) => SEARCHES[name].label) ?? []
  const paintSearch = (scene: Scene): void => {
    const view = views.value?.value[1]
    if (view) drawSearch(scene, view)
    drawMarkers(scene)
    if (view) drawProgress(scene, view)
  }
  const frame = (): Framing => workspace.framing
  return (
    <>
      <div class="twin" role="img" aria-label={`The maze under ${labels[1]}`}>
        <Layer frame={frame} paint={(scene) => paintGround(scene, workspace)} />
        <Layer frame={frame} paint={paintSearch} />
      </div>
      <div class="twin-labels">
        {labels.map((label) => (
          <b key={label}>{label}</b>
        ))}
      </div>
    </>
  )
}
