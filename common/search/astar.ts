import { Heap } from './frontier.ts'
import { ESTIMATE_LIMIT, estimateFor } from './heuristic.ts'
import { type Search, searchFromStart } from './search.ts'

export const astar: Search = {
  run: (maze) =>
    searchFromStart(maze, {
      frontier: new Heap(),
      counts: 'cost',
      estimate: estimateFor(maze),
      // The least f, and among equals the least h: on open floor nearly every cell ties on f.
      priority: (g, h) => (g + h) * ESTIMATE_LIMIT + h,
      keeps: 'cheapest',
    }),
}
