import { Source } from '../../formats/input/source.ts'
import { checkFileSize } from '../../formats/limits.ts'
import { decodePicture, isPicture, placeAsShown } from '../../formats/picture/decode.ts'
import { readMaze } from '../../formats/read.ts'
import { MazeError } from '../../maze/error.ts'
import { isMasked, isOutside, isSolid } from '../../maze/maze.ts'
import { median } from '../../numbers.ts'
import { type Silhouette, silhouetteOf, traceSilhouette } from './silhouette.ts'

/** Of 255, in any channel. JPEG noise and the shading of a scanned page stay under it. */
const LEAST_CONTRAST = 56

/** What stands out from the colour of a picture's corners, or the floor or shape of a maze. */
export function shapeInFile(bytes: Uint8Array): Silhouette {
  checkFileSize(bytes.length)
  const source = new Source(bytes)
  const shape = isPicture(source) ? shapeInPicture(source) : shapeOfMaze(bytes)
  if (shape) return shape
  throw new MazeError('The file shows no shape. Use a dark shape on a white or clear ground.')
}

function shapeInPicture(source: Source): Silhouette | null {
  const pixels = decodePicture(source)
  const { width, height, colourAt } = pixels
  const corners = [0, width - 1, width * (height - 1), width * height - 1].map(colourAt)
  const shifts = [0, 8, 16]
  // Where only two corners are dark, the upper median takes the light ones for the ground.
  const ground = shifts.map((shift) => median(corners.map((colour) => (colour >> shift) & 255)))
  const shown = placeAsShown(pixels)
  const dots = new Uint8Array(width * height)
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const colour = colourAt(index++)
      if (
        shifts.some(
          (shift, at) => Math.abs(((colour >> shift) & 255) - ground[at]) >= LEAST_CONTRAST,
        )
      )
        dots[shown.corner + x * shown.along + y * shown.next] = 1
    }
  }
  return traceSilhouette(shown, (x, y) => dots[y * shown.width + x] === 1)
}

function shapeOfMaze(bytes: Uint8Array): Silhouette {
  const { maze } = readMaze(bytes)
  return silhouetteOf(maze, isMasked(maze) ? isOutside : isSolid)
}
