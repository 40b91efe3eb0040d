import { Maximize, Minus, Plus, Redo2, Undo2 } from 'lucide-preact'
import type { JSX } from 'preact'
import { ZOOM_STEP } from '../input/shortcuts.ts'
import { useWorkspace } from './context.ts'
import { IconButton } from './icon-button.tsx'
import { describeChange, nameAuthors, routeDetail, routeHeadline } from './route-words.ts'

export function StatusBar(): JSX.Element {
  const workspace = useWorkspace()
  const { shared, session, viewport } = workspace
  return (
    <footer class="status-bar">
      <RouteStatus />
      {session.canEdit.value && (
        <>
          <IconButton
            label="Undo"
            shortcut="Ctrl+Z"
            disabled={!shared.canUndo.value}
            onClick={() => workspace.undo()}
          >
            <Undo2 />
          </IconButton>
          <IconButton
            label="Redo"
            shortcut="Ctrl+Shift+Z"
            disabled={!shared.canRedo.value}
            onClick={() => workspace.redo()}
          >
            <Redo2 />
          </IconButton>
        </>
      )}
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
    </footer>
  )
}

export function RouteStatus(): JSX.Element {
  const workspace = useWorkspace()
  const { routes } = workspace
  const isHidden = workspace.hidesSolution.value
  const change = isHidden ? null : routes.change.value
  const state =
    routes.isCurrent.value && !isHidden
      ? workspace.hasNoRoute.value
        ? 'none'
        : 'found'
      : 'unknown'
  return (
    <div class="route-status" data-state={state}>
      <p data-testid="route">
        <strong>{routeHeadline(workspace)}</strong>
        <span>{routeDetail(workspace)}</span>
      </p>
      {change && (
        <p class="route-change" data-testid="route-change">
          <bdi>{nameAuthors(workspace, change.authors)}</bdi>:{' '}
          <b>{describeChange(change.before, change.after)}</b>
        </p>
      )}
    </div>
  )
}
