import { Maximize, Minus, Plus, Redo2, Undo2 } from 'lucide-preact'
import type { JSX } from 'preact'
import { redo, undo } from '../editor/commands.ts'
import { useEditor } from '../editor/components/context.tsx'
import { RouteStatus } from '../editor/components/route-status.tsx'
import { ZOOM_STEP } from '../editor/input/shortcuts.ts'
import { IconButton } from '../widgets/icon-button.tsx'

export function StatusBar(): JSX.Element {
  const editor = useEditor()
  const { shared, canEdit, mode } = editor
  const Status = mode.value.standIn?.Status ?? RouteStatus
  return (
    <footer class="status-bar" data-mode={mode.value.name}>
      <Status />
      {canEdit.value && (
        <>
          <IconButton
            label="Undo"
            repeats
            shortcut="Ctrl+Z"
            disabled={!shared.canUndo.value}
            onClick={() => undo(editor)}
          >
            <Undo2 />
          </IconButton>
          <IconButton
            label="Redo"
            repeats
            shortcut="Ctrl+Shift+Z"
            disabled={!shared.canRedo.value}
            onClick={() => redo(editor)}
          >
            <Redo2 />
          </IconButton>
        </>
      )}
      <ZoomButtons />
    </footer>
  )
}

function ZoomButtons(): JSX.Element {
  const { viewport } = useEditor()
  return (
    <>
      <IconButton
        class="wide-only"
        label="Zoom out"
        repeats
        shortcut="-"
        onClick={() => viewport.zoomBy(1 / ZOOM_STEP)}
      >
        <Minus />
      </IconButton>
      <IconButton label="Fit the maze" shortcut="0" onClick={() => viewport.fit()}>
        <Maximize />
      </IconButton>
      <IconButton
        class="wide-only"
        label="Zoom in"
        repeats
        shortcut="+"
        onClick={() => viewport.zoomBy(ZOOM_STEP)}
      >
        <Plus />
      </IconButton>
    </>
  )
}
