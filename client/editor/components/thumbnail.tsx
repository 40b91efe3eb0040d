import type { JSX } from 'preact'
import type { Size } from '../../../common/maze/geometry.ts'
import { gridOf } from '../../../common/maze/grid/list.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { type Detail, MazePicture } from './maze-picture.tsx'

/** Room for the border, which is drawn outside the cells. */
const MARGIN = 4

interface ThumbnailProps {
  /** It is taken once. */
  readonly maze: Maze
  readonly within: Size
  readonly label: string
  readonly detail?: Detail
}

/** A `MazePicture` in a box of the maze's own shape. */
export function Thumbnail({ maze, within, label, detail }: ThumbnailProps): JSX.Element {
  const { extent } = gridOf(maze)
  const size = Math.min(within.width / extent.width, within.height / extent.height)
  const [width, height] = [extent.width, extent.height].map(
    (side) => Math.ceil(side * size) + 2 * MARGIN,
  )
  const style = { position: 'relative', width: `${width}px`, height: `${height}px` }
  return (
    <div role="img" aria-label={label} style={style}>
      <MazePicture shown={() => ({ maze, route: null })} margin={MARGIN} detail={detail} />
    </div>
  )
}
