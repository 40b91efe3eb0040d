import { Redo2, Undo2 } from 'lucide-preact'
import type { JSX } from 'preact'
import { IconButton } from '../widgets/icon-button.tsx'
import { useWorkspace } from './context.ts'
import { describeChange, nameAuthors, routeDetail, routeHeadline } from './route-words.ts'
import { ZoomButtons } from './zoom-buttons.tsx'

export function StatusBar(): JSX.Element {
  const workspace = useWorkspace()
  const { shared, session } = workspace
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
      <ZoomButtons />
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
