import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import { type Size, wholeArea } from '../../../common/maze/geometry.ts'
import { gridOf } from '../../../common/maze/grid/list.ts'
import { blankMaze, type Maze } from '../../../common/maze/maze.ts'
import type { Route } from '../../../common/solve/route.ts'
import { useMeasured } from '../../widgets/hooks.ts'
import type { Scene } from '../canvas/scene.ts'
import { paintStill, paintUnnumbered } from '../canvas/still.ts'
import type { Framing } from '../canvas/surface.ts'
import { drawTerrain } from '../canvas/terrain.ts'
import { drawBorder, drawThinWalls } from '../canvas/walls.ts'
import { viewOf } from '../viewport.ts'
import { Layer } from './layer.tsx'

const NO_MAZE = blankMaze('block', 2, 2)

/** In a small picture, step numbers would hide the route. In a tiny one, markers would hide the maze. */
const PAINTERS = { full: paintStill, small: paintUnnumbered, tiny: paintWalls }
export type Detail = keyof typeof PAINTERS

interface MazePictureProps {
  /** It is taken once, and must get whatever changes from signals. */
  shown(): { readonly maze: Maze; readonly route: Route | null } | null
  readonly margin: number
  readonly detail?: Detail
}

/** A whole maze, as large as it fits in the nearest positioned ancestor. */
export function MazePicture({ shown, margin, detail = 'full' }: MazePictureProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null)
  const screen = useSignal<Size>({ width: 1, height: 1 })
  useMeasured(box, screen)
  const frame = (): Framing => {
    const maze = shown()?.maze ?? NO_MAZE
    return {
      maze,
      screen: screen.value,
      view: viewOf(wholeArea(gridOf(maze).extent), screen.value, margin),
    }
  }
  const paint = (scene: Scene): void => {
    const now = shown()
    if (now) PAINTERS[detail](scene, now.route)
  }
  return (
    <div ref={box} class="layer">
      <Layer frame={frame} paint={paint} />
    </div>
  )
}

function paintWalls(scene: Scene): void {
  for (const draw of [drawTerrain, drawThinWalls, drawBorder]) draw(scene)
}
