import { Heap } from './frontier.ts'
import { type Search, searchFromStart } from './search.ts'
import type { Strategy } from './tree.ts'

export function cheapestFirst(): Strategy {
  return { frontier: new Heap(), counts: 'cost', priority: (g) => g, keeps: 'cheapest' }
}

export const dijkstra: Search = {
  run: (maze) => searchFromStart(maze, cheapestFirst()),
}
