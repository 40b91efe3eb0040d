import { MazeError } from '../maze/error.ts'
import { MAX_SIDE, MAX_TITLE_LENGTH } from '../maze/maze.ts'

/** The wordiest format, `pyamaze`, takes 394 MB at 4096×4096. */
export const MAX_FILE_BYTES = 400_000_000

/** The largest thin-wall maze, at a pixel for each cell and each wall. */
export const MAX_PICTURE_SIDE = 2 * MAX_SIDE + 1

/** Call it with a file's size before loading the file. */
export function checkFileSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return
  throw new MazeError(`The file is larger than the limit of ${MAX_FILE_BYTES / 1e6} MB.`)
}

/** Another program's title may be longer than a maze's. It is cut between two letters. */
export function fitTitle(title: string): string {
  return title.slice(0, MAX_TITLE_LENGTH).replace(/[\ud800-\udbff]$/, '')
}
