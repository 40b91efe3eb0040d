import { MazeError, type Place } from '../../maze/error.ts'
import type { Size } from '../../maze/geometry.ts'
import { checkSize, MAX_SIDE } from '../../maze/maze.ts'
import { cutOff } from './source.ts'

/** Checks a size that the file states. */
export function checkSizeAt(size: Size, place: Place): void {
  try {
    checkSize(size)
  } catch (error) {
    throw new MazeError((error as MazeError).message, { line: place.line })
  }
}

/** A title that gives the size, such as `21 15` above a grid, shows when rows are missing. */
export function checkStatedSize(stated: readonly number[], size: Size, place: Place): void {
  if (stated.length === 0 || stated.includes(size.height)) return
  // Some programs count a maze's rooms, and draw a wall between each two.
  if (stated.includes((size.height - 1) / 2)) return
  const reason = `The file states a size of ${stated.join(' by ')}, but holds ${size.width}×${size.height}.`
  throw size.height < Math.min(...stated) ? cutOff(reason, place) : new MazeError(reason, place)
}

export function tooLarge(what: 'rows' | 'columns', { line }: Place): MazeError {
  return new MazeError(`A maze has at most ${MAX_SIDE} ${what}, but this one has more.`, { line })
}
