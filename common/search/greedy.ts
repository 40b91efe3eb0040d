import { Heap } from './frontier.ts'
import { estimateFor } from './heuristic.ts'
import { type Search, searchFromStart } from './search.ts'

export const greedy: Search = {
  run: (maze) =>
    searchFromStart(maze, {
      frontier: new Heap(),
      estimate: estimateFor(maze),
      priority: (_g, h) => h,
      keeps: 'first',
    }),
  caveat: 'Greedy search goes where a goal looks nearest, and ignores the cost so far.',
}
