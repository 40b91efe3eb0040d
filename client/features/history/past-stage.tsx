import { useComputed } from '@preact/signals'
import { History } from 'lucide-preact'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { drawIndices } from '../../editor/canvas/labels.ts'
import { colourOf } from '../../editor/canvas/palette.ts'
import type { Scene } from '../../editor/canvas/scene.ts'
import { paintStill } from '../../editor/canvas/still.ts'
import type { Framing } from '../../editor/canvas/surface.ts'
import { Banners } from '../../shell/banners.tsx'
import { useWorkspace } from '../../shell/context.ts'
import { Layer } from '../../shell/layer.tsx'
import { frameArea } from './frame-area.ts'
import { listenInPast } from './input.ts'
import { useReplay } from './use-replay.ts'

/** Stands in for the drawing area, so that none of its ways to edit is left listening. */
export function PastStage(): JSX.Element {
  const workspace = useWorkspace()
  const { viewport } = workspace
  const { replay, player } = useReplay()
  const stage = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    if (!stage.current) return undefined
    const listening = new AbortController()
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const [width, height] = [contentRect.width || 1, contentRect.height || 1]
      viewport.screen.value = { width, height }
    })
    observer.observe(stage.current)
    listenInPast(stage.current, workspace, player, listening.signal)
    return () => {
      observer.disconnect()
      listening.abort()
    }
  }, [workspace, viewport, player])

  const view = useComputed(() => {
    const { x, y, size } = viewport.view.value
    return [x, y, size].join(' ')
  })
  const frame = (): Framing => workspace.framing
  const paint = (scene: Scene): void => {
    const { route = null, deed } = replay.shown.value ?? {}
    paintStill(scene, workspace.hidesSolution.value ? null : route)
    if (deed?.area) frameArea(scene, deed.area, colourOf(replay.archive.author(deed.author)))
    if (workspace.shows('indices')) drawIndices(scene)
  }
  return (
    <main class="past">
      <div class="strip" data-kind="past" role="status">
        <History />
        <p>
          <b>You are looking at the past.</b> Only you see it, and it cannot be drawn on.
        </p>
      </div>
      <div class="maze-area">
        <div
          ref={stage}
          class="stage"
          role="application"
          aria-label="The maze as it was"
          aria-description="Left and Right move through time, Space plays, Shift and an arrow pans, and Escape goes back to now."
          aria-busy={replay.isWinding}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus to get its keys
          tabIndex={0}
          data-view={view}
        >
          <Layer frame={frame} paint={paint} />
        </div>
        <Banners />
      </div>
    </main>
  )
}
