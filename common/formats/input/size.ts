import { MazeError, type Place } from '../../maze/error.ts'
import type { Size } from '../../maze/geometry.ts'
import { checkSize, MAX_SIDE } from '../../maze/maze.ts'

/** Checks a size that the file states. */
export function checkSizeAt(size: Size, place: Place): void {
  try {
    checkSize(size)
  } catch (error) {
    throw new MazeError((error as MazeError).message, { line: place.line })
  }
}

export function tooLarge(what: 'rows' | 'columns', { line }: Place): MazeError {
  return new MazeError(`A maze has at most ${MAX_SIDE} ${what}, but this one has more.`, { line })
}
