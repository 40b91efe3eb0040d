import { Stack } from './frontier.ts'
import { Graph } from './graph.ts'
import { type Search, searchFromStart } from './search.ts'
import { Side } from './snapshot.ts'

/** A waiting cell that is found again moves to the top, so the order is that of the recursion. */
export const dfs: Search = {
  run: (maze) =>
    searchFromStart(new Graph(maze, Side.Start), { frontier: new Stack(), keeps: 'latest' }),
  caveat: 'Depth-first search follows one way as far as it leads, and never compares routes.',
}
