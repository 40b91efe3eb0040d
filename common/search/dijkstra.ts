import { Heap } from './frontier.ts'
import { Graph } from './graph.ts'
import { type Search, searchFromStart } from './search.ts'
import { Side } from './snapshot.ts'
import type { Strategy } from './tree.ts'

export function cheapestFirst(): Strategy {
  return { frontier: new Heap(), counts: 'cost', priority: (g) => g, keeps: 'cheapest' }
}

export const dijkstra: Search = {
  run: (maze) => searchFromStart(new Graph(maze, Side.Start), cheapestFirst()),
}
