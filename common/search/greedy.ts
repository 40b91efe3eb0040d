import { Heap } from './frontier.ts'
import { Graph } from './graph.ts'
import { estimateFor } from './heuristic.ts'
import { type Search, searchFromStart } from './search.ts'
import { Side } from './snapshot.ts'

export const greedy: Search = {
  run: (maze, heuristic) =>
    searchFromStart(new Graph(maze, Side.Start), {
      frontier: new Heap(),
      estimate: estimateFor(maze, heuristic),
      priority: (_g, h) => h,
      keeps: 'first',
    }),
  caveat: 'Greedy search goes where a goal looks nearest, and ignores the cost so far.',
}
