import { type Signal, signal } from '@preact/signals'
import type { Editor } from '../../editor/editor.ts'
import type { Mode } from '../../editor/extension.ts'

const modes = new WeakMap<Editor, Signal<Mode | null>>()

/** The feature gives it to the editor at once, and the maker, which is fetched later, sets it. */
export function modeOf(editor: Editor): Signal<Mode | null> {
  const mode = modes.get(editor) ?? signal(null)
  modes.set(editor, mode)
  return mode
}
