import { Maximize, Minus, Plus } from 'lucide-preact'
import type { JSX } from 'preact'
import { ZOOM_STEP } from '../editor/input/shortcuts.ts'
import { IconButton } from '../widgets/icon-button.tsx'
import { useWorkspace } from './context.ts'

export function ZoomButtons(): JSX.Element {
  const { viewport } = useWorkspace()
  return (
    <>
      <IconButton
        class="wide-only"
        label="Zoom out"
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
        shortcut="+"
        onClick={() => viewport.zoomBy(ZOOM_STEP)}
      >
        <Plus />
      </IconButton>
    </>
  )
}
