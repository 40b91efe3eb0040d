import { Stack } from './frontier.ts'
import { type Search, searchFromStart } from './search.ts'

/** A waiting cell that is found again moves to the top, so the order is that of the recursion. */
export const dfs: Search = {
  run: (maze) => searchFromStart(maze, { frontier: new Stack(), keeps: 'latest' }),
  caveat: 'Depth-first search follows one way as far as it leads, and never compares routes.',
}
