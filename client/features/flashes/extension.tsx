import { computed } from '@preact/signals'
import type { JSX } from 'preact'
import type { Scene } from '../../editor/canvas/scene.ts'
import type { Framing } from '../../editor/canvas/surface.ts'
import { Layer } from '../../editor/components/layer.tsx'
import type { Editor } from '../../editor/editor.ts'
import type { Extension } from '../../editor/extension.ts'
import { Flashes } from './flashes.ts'
import { drawFlashes } from './paint.ts'

export function extension(editor: Editor): Extension {
  const { shownMaze, shared, viewport } = editor
  const { recent } = new Flashes(editor)
  // A question holds its maze still, and the room's edits are not on that one.
  const isLive = computed(() => shownMaze.value === shared.maze.value)
  // The editor's own canvases are repainted at every edit, which is too often for a crowd's flashes.
  const frame = (): Framing => ({
    maze: shownMaze.peek(),
    view: viewport.view.value,
    screen: viewport.screen.value,
  })
  const paint = (scene: Scene): void => {
    if (isLive.value) drawFlashes(scene, recent)
  }
  const FlashLayer = (): JSX.Element => <Layer frame={frame} paint={paint} />
  return { parts: { layers: FlashLayer } }
}
