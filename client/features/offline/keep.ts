import { json } from '../../../common/formats/json.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { createRoom } from '../../rooms/links.ts'
import { download } from '../files/download.ts'

// These use no worker: an offline or outdated page may be unable to load one.

/** Returns the new room's host link. */
export function keepAsRoom(maze: Maze): Promise<string> {
  return createRoom(fileOf(maze))
}

export function keepAsFile(maze: Maze): void {
  download(fileOf(maze))
}

function fileOf(maze: Maze): File {
  const name = `${maze.title || 'maze'}.json`
  return new File([json.write(maze).slice()], name, { type: 'application/json' })
}
