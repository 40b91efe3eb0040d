import { isSolid, type Maze } from '../maze/maze.ts'
import { counted, formatNumber } from '../words.ts'
import type { RouteLength } from './route.ts'

/** `40 steps`, or `12 steps, cost 19` where terrain or diagonals make the two differ. */
export function describeRoute({ steps, cost }: RouteLength): string {
  const length = counted(steps, 'step')
  return cost === steps ? length : `${length}, cost ${formatNumber(cost)}`
}

/** Why a maze that has no route has none. */
export function explainNoRoute(maze: Maze): string {
  const several = maze.goals.length > 1
  if (isSolid(maze, maze.start)) return 'a wall covers the start'
  if (maze.goals.every((goal) => isSolid(maze, goal))) {
    return several ? 'walls cover every goal' : 'a wall covers the goal'
  }
  return several ? 'no goal can be reached' : 'the goal cannot be reached'
}
