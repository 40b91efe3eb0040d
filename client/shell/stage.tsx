import { useComputed } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { paintGhost, paintGround, paintRoute } from '../editor/canvas/maze-layer.ts'
import { paintPointers } from '../editor/canvas/pointer-layer.ts'
import type { Framing } from '../editor/canvas/surface.ts'
import { listenToClipboard } from '../editor/input/clipboard.ts'
import { returnFocus } from '../editor/input/focus.ts'
import { listenToKeys } from '../editor/input/keyboard.ts'
import { listenToPointers } from '../editor/input/pointer.ts'
import type { Workspace } from '../editor/workspace.ts'
import { PreviewChip } from '../features/explain/preview-chip.tsx'
import { useWorkspace } from './context.ts'
import { Cursors, Pings } from './cursors.tsx'
import { Layer } from './layer.tsx'

/** The drawing area. */
export function Stage(): JSX.Element {
  const workspace = useWorkspace()
  const { viewport, toolbox, cellCursor, routes } = workspace
  const stage = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => (stage.current ? attach(stage.current, workspace) : undefined), [workspace])

  const view = useComputed(() => {
    const { x, y, size } = viewport.view.value
    return `${x} ${y} ${size}`
  })
  const cursor = useComputed(() =>
    cellCursor.space.value === 'up' ? toolbox.tool.value.cursor : 'grab',
  )
  const frame = (): Framing => workspace.framing

  return (
    <div
      ref={stage}
      class="stage"
      role="application"
      aria-label="Maze"
      aria-describedby="stage-help"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus to get its keys
      tabIndex={0}
      data-view={view}
      style={{ cursor: cursor.value }}
    >
      <Layer frame={frame} paint={(scene) => paintGround(scene, workspace)} />
      <Layer
        frame={frame}
        paint={(scene) =>
          paintGhost(scene, workspace.drawsRoute.value ? routes.change.value : null)
        }
      />
      <Layer frame={frame} paint={(scene) => paintRoute(scene, workspace)} />
      <Layer frame={frame} paint={(scene) => paintPointers(scene, workspace)} />
      <Pings />
      <Cursors />
      <PreviewChip />
      <p id="stage-help" hidden>
        Arrow keys move a cursor, and Space uses the tool. Press the question mark for all
        shortcuts.
      </p>
    </div>
  )
}

function attach(stage: HTMLElement, workspace: Workspace): () => void {
  const listening = new AbortController()
  listenToPointers(stage, workspace, listening.signal)
  listenToKeys(stage, workspace, listening.signal)
  returnFocus(stage, listening.signal)
  listenToClipboard(workspace, listening.signal)
  const measure = (): void => {
    const { width, height } = stage.getBoundingClientRect()
    workspace.viewport.screen.value = { width: Math.max(1, width), height: Math.max(1, height) }
  }
  const observer = new ResizeObserver(measure)
  observer.observe(stage)
  measure()
  return () => {
    listening.abort()
    observer.disconnect()
  }
}
