import type { JSX } from 'preact'
import type { Size } from '../../../common/maze/geometry.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import type { Scene } from '../canvas/scene.ts'
import { paintStill } from '../canvas/still.ts'
import { drawTerrain } from '../canvas/terrain.ts'
import { drawBorder, drawThinWalls } from '../canvas/walls.ts'
import { Layer } from './layer.tsx'

/** Room for the border, which is drawn outside the cells. */
const MARGIN = 4

interface ThumbnailProps {
  /** It is taken once. */
  readonly maze: Maze
  readonly within: Size
  readonly label: string
  /** For one so small that the markers would hide the maze. */
  readonly wallsOnly?: boolean
}

export function Thumbnail({ maze, within, label, wallsOnly }: ThumbnailProps): JSX.Element {
  const size = Math.min(within.width / maze.width, within.height / maze.height)
  const [width, height] = [maze.width, maze.height].map(
    (side) => Math.ceil(side * size) + 2 * MARGIN,
  )
  const framing = { maze, view: { x: MARGIN, y: MARGIN, size }, screen: { width, height } }
  const style = { position: 'relative', width: `${width}px`, height: `${height}px` }
  return (
    <div role="img" aria-label={label} style={style}>
      <Layer
        frame={() => framing}
        paint={wallsOnly ? paintWalls : (scene) => paintStill(scene, null)}
      />
    </div>
  )
}

function paintWalls(scene: Scene): void {
  for (const draw of [drawTerrain, drawThinWalls, drawBorder]) draw(scene)
}
