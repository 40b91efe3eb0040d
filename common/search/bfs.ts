import { Queue } from './frontier.ts'
import { type Search, searchFromStart } from './search.ts'

export const bfs: Search = {
  run: (maze) => searchFromStart(maze, { frontier: new Queue(), counts: 'steps', keeps: 'first' }),
  caveat: 'Breadth-first search finds the fewest steps, and ignores what they cost.',
}
