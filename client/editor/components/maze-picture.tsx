import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import { type Size, wholeArea } from '../../../common/maze/geometry.ts'
import { blankMaze, type Maze } from '../../../common/maze/maze.ts'
import type { Route } from '../../../common/solve/route.ts'
import { useMeasured } from '../../widgets/hooks.ts'
import type { Scene } from '../canvas/scene.ts'
import { paintStill } from '../canvas/still.ts'
import type { Framing } from '../canvas/surface.ts'
import { drawTerrain } from '../canvas/terrain.ts'
import { drawBorder, drawThinWalls } from '../canvas/walls.ts'
import { viewOf } from '../viewport.ts'
import { Layer } from './layer.tsx'

const NO_MAZE = blankMaze('block', 2, 2)

interface MazePictureProps {
  /** It is taken once, and must get whatever changes from signals. */
  shown(): { readonly maze: Maze; readonly route: Route | null } | null
  readonly margin: number
  /** For one so small that the markers would hide the maze. */
  readonly wallsOnly?: boolean
}

/** A whole maze, as large as it fits in the nearest positioned ancestor. */
export function MazePicture({ shown, margin, wallsOnly }: MazePictureProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null)
  const screen = useSignal<Size>({ width: 1, height: 1 })
  useMeasured(box, screen)
  const frame = (): Framing => {
    const maze = shown()?.maze ?? NO_MAZE
    return { maze, screen: screen.value, view: viewOf(wholeArea(maze), screen.value, margin) }
  }
  const paint = (scene: Scene): void => {
    const now = shown()
    if (!now) return
    if (wallsOnly) for (const draw of [drawTerrain, drawThinWalls, drawBorder]) draw(scene)
    else paintStill(scene, now.route)
  }
  return (
    <div ref={box} class="layer">
      <Layer frame={frame} paint={paint} />
    </div>
  )
}
