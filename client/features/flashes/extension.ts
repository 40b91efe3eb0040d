import { computed } from '@preact/signals'
import type { Editor } from '../../editor/editor.ts'
import type { Extension } from '../../editor/extension.ts'
import { Flashes } from './flashes.ts'
import { drawFlashes } from './paint.ts'

export function extension(editor: Editor, flashes = new Flashes(editor)): Extension {
  // A question holds its maze still, and the room's edits are not on that one.
  const isLive = computed(() => editor.shownMaze.value === editor.shared.maze.value)
  return {
    paint: { pointers: (scene) => drawFlashes(scene, isLive.value ? flashes.recent.value : []) },
  }
}
