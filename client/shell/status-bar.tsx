import { useComputed } from '@preact/signals'
import { Maximize, Minus, Plus, Redo2, Undo2 } from 'lucide-preact'
import type { JSX } from 'preact'
import { Place, useEditor } from '../editor/components/context.tsx'
import { RouteStatus } from '../editor/components/route-status.tsx'
import { ShortcutButton } from './shortcut-button.tsx'

/** Cells of this many CSS pixels can be read and hit without zooming. */
const COMFORTABLE_CELL = 20

export function StatusBar(): JSX.Element {
  const { shared, canEdit, mode } = useEditor()
  const [canUndo, canRedo] = [shared.canUndo.value, shared.canRedo.value]
  const Status = mode.value.standIn?.Status ?? RouteStatus
  return (
    <footer class="status-bar" data-mode={mode.value.name}>
      <Status />
      <div class="view-buttons">
        <ViewButtons />
      </div>
      <div class="starters">{mode.value.name === 'draw' && <Place name="starters" />}</div>
      {canEdit.value && (
        <div class="undo-buttons">
          <ShortcutButton label="Undo" shortcut="Ctrl+Z" Icon={Undo2} repeats disabled={!canUndo} />
          <ShortcutButton
            label="Redo"
            shortcut="Ctrl+Shift+Z"
            Icon={Redo2}
            repeats
            disabled={!canRedo}
          />
        </div>
      )}
    </footer>
  )
}

/** They stay away while the whole maze is in sight at a good size, unless more tools are asked for. */
function ViewButtons(): JSX.Element | null {
  const { viewport, layout, canEdit } = useEditor()
  const areNeeded = useComputed(
    () => !viewport.isFitted.value || viewport.view.value.size < COMFORTABLE_CELL,
  )
  if (!areNeeded.value && !layout.hasMoreTools.value && canEdit.value) return null
  return (
    <>
      <ShortcutButton label="Zoom out" shortcut="-" Icon={Minus} repeats class="zoom" />
      <ShortcutButton label="Fit the maze" shortcut="0" Icon={Maximize} />
      <ShortcutButton label="Zoom in" shortcut="+" Icon={Plus} repeats class="zoom" />
    </>
  )
}
