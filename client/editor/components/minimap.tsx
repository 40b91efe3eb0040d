import { useComputed } from '@preact/signals'
import type { JSX, TargetedPointerEvent } from 'preact'
import { sameFrame } from '../../../common/maze/frame.ts'
import { areaOverlap, wholeArea } from '../../../common/maze/geometry.ts'
import { gridOf } from '../../../common/maze/grid/list.ts'
import { drawRouteLine } from '../canvas/route.ts'
import type { Scene } from '../canvas/scene.ts'
import type { Framing } from '../canvas/surface.ts'
import { drawTerrain } from '../canvas/terrain.ts'
import { useEditor } from './context.tsx'
import { Layer } from './layer.tsx'

/** A smaller maze is taken in at a glance after one press of Fit. */
const LARGE_SIDE = 40
/** In pixels, so that the minimap of a mere strip can still be pressed. */
const NARROWEST = 24

/** The whole of a large maze, while only part of it is on screen. A press moves the view there. */
export function Minimap(): JSX.Element | null {
  const { shownMaze, viewport, routes, drawsRoute } = useEditor()
  const framing = useComputed((): Framing => {
    const maze = shownMaze.value
    const { extent } = gridOf(maze)
    const size =
      (viewport.screen.value.width < 600 ? 96 : 160) / Math.max(extent.width, extent.height)
    const [width, height] = [extent.width, extent.height].map((cells) =>
      Math.max(NARROWEST, Math.ceil(cells * size)),
    )
    const view = {
      x: (width - extent.width * size) / 2,
      y: (height - extent.height * size) / 2,
      size,
    }
    return { maze, view, screen: { width, height } }
  })
  const { maze, view, screen } = framing.value
  const { extent } = gridOf(maze)
  const seen = areaOverlap(viewport.visible.value, wholeArea(extent))
  const isCropped = seen && (seen.width < extent.width - 1 || seen.height < extent.height - 1)
  if (!isCropped || Math.max(extent.width, extent.height) < LARGE_SIDE) return null

  const paint = (scene: Scene): void => {
    const solution = drawsRoute.value ? routes.solution.value : null
    drawTerrain(scene)
    if (solution?.route && sameFrame(solution.maze, scene.maze)) {
      drawRouteLine(
        scene,
        solution.route,
        routes.isCurrent.value ? scene.palette.route : scene.palette.ghost,
      )
    }
  }
  const steer = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (event.buttons === 0) return
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId)
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return
    const { left, top } = event.currentTarget.getBoundingClientRect()
    viewport.centreOn([
      (event.clientX - left - view.x) / view.size,
      (event.clientY - top - view.y) / view.size,
    ])
  }
  const pixels = (cells: number, offset = 0): string => `${offset + cells * view.size}px`
  return (
    <div
      class="minimap"
      role="img"
      aria-label="Minimap"
      style={{ width: `${screen.width}px`, height: `${screen.height}px` }}
      onPointerDown={steer}
      onPointerMove={steer}
    >
      <Layer frame={() => framing.value} paint={paint} />
      <div
        style={{
          left: pixels(seen.x, view.x),
          top: pixels(seen.y, view.y),
          width: pixels(seen.width),
          height: pixels(seen.height),
        }}
      />
    </div>
  )
}
