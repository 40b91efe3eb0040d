import { firstEpoch } from '../../common/document/epoch.ts'
import { SharedMaze } from '../../common/session/shared-maze.ts'

/** The page's side of a room that no server answers. */
export function sharedMazeOf(maze) {
  const first = { epoch: 'epoch', author: 'ada', lane: 1, whole: true, saved: {} }
  return new SharedMaze({ ...first, update: firstEpoch(maze) })
}
