import { Source } from '../../formats/input/source.ts'
import { checkFileSize } from '../../formats/limits.ts'
import { decodePicture, isPicture } from '../../formats/picture/decode.ts'
import { readMaze } from '../../formats/read.ts'
import { MazeError } from '../../maze/error.ts'
import { isCutOut, isOutside, isSolid } from '../../maze/maze.ts'
import { shapeInPicture } from './picture.ts'
import { type Silhouette, silhouetteOf } from './silhouette.ts'

/** What stands out from a picture's ground, or the floor or shape of a maze. */
export function shapeInFile(bytes: Uint8Array): Silhouette {
  checkFileSize(bytes.length)
  const source = new Source(bytes)
  const shape = isPicture(source) ? shapeInPicture(decodePicture(source)) : shapeOfMaze(bytes)
  if (shape) return shape
  throw new MazeError('The file shows no shape. Use a dark shape on a white or clear ground.')
}

function shapeOfMaze(bytes: Uint8Array): Silhouette {
  const { maze } = readMaze(bytes)
  return silhouetteOf(maze, isCutOut(maze) ? isOutside : isSolid)
}
