import { Maximize, Minus, Plus, Redo2, Undo2 } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEditor } from '../editor/components/context.tsx'
import { RouteStatus } from '../editor/components/route-status.tsx'
import { ShortcutButton } from './shortcut-button.tsx'

export function StatusBar(): JSX.Element {
  const { shared, canEdit, mode } = useEditor()
  const [canUndo, canRedo] = [shared.canUndo.value, shared.canRedo.value]
  const Status = mode.value.standIn?.Status ?? RouteStatus
  return (
    <footer class="status-bar" data-mode={mode.value.name}>
      <Status />
      {canEdit.value && (
        <>
          <ShortcutButton label="Undo" shortcut="Ctrl+Z" Icon={Undo2} repeats disabled={!canUndo} />
          <ShortcutButton
            label="Redo"
            shortcut="Ctrl+Shift+Z"
            Icon={Redo2}
            repeats
            disabled={!canRedo}
          />
        </>
      )}
      <ShortcutButton label="Zoom out" shortcut="-" Icon={Minus} repeats class="wide-only" />
      <ShortcutButton label="Fit the maze" shortcut="0" Icon={Maximize} />
      <ShortcutButton label="Zoom in" shortcut="+" Icon={Plus} repeats class="wide-only" />
    </footer>
  )
}
