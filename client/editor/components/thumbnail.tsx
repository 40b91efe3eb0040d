import type { JSX } from 'preact'
import type { Size } from '../../../common/maze/geometry.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { paintStill } from '../canvas/still.ts'
import { Layer } from './layer.tsx'

/** Room for the border, which is drawn outside the cells. */
const MARGIN = 4

interface ThumbnailProps {
  /** It is taken once. */
  readonly maze: Maze
  readonly within: Size
  readonly label: string
}

export function Thumbnail({ maze, within, label }: ThumbnailProps): JSX.Element {
  const size = Math.min(within.width / maze.width, within.height / maze.height)
  const [width, height] = [maze.width, maze.height].map(
    (side) => Math.ceil(side * size) + 2 * MARGIN,
  )
  const framing = { maze, view: { x: MARGIN, y: MARGIN, size }, screen: { width, height } }
  const style = { position: 'relative', width: `${width}px`, height: `${height}px` }
  return (
    <div role="img" aria-label={label} style={style}>
      <Layer frame={() => framing} paint={(scene) => paintStill(scene, null)} />
    </div>
  )
}
