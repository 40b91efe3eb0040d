import { Queue } from './frontier.ts'
import { Graph } from './graph.ts'
import { type Search, searchFromStart } from './search.ts'
import { Side } from './snapshot.ts'

export const bfs: Search = {
  run: (maze) =>
    searchFromStart(new Graph(maze, Side.Start), {
      frontier: new Queue(),
      counts: 'steps',
      keeps: 'first',
    }),
  caveat: 'Breadth-first search finds the fewest steps, and ignores what they cost.',
}
