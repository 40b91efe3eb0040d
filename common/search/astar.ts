import { addCosts } from '../maze/cost.ts'
import type { Maze } from '../maze/maze.ts'
import { Heap } from './frontier.ts'
import { Graph } from './graph.ts'
import { estimateFor } from './heuristic.ts'
import type { HeuristicName } from './names.ts'
import { type Search, searchFromStart } from './search.ts'
import { Side } from './snapshot.ts'
import type { Strategy } from './tree.ts'

export function leastSumFirst(maze: Maze, heuristic?: HeuristicName): Strategy {
  return {
    frontier: new Heap(),
    counts: 'cost',
    estimate: estimateFor(maze, heuristic),
    priority: addCosts,
    keeps: 'cheapest',
  }
}

export const astar: Search = {
  run: (maze, heuristic) =>
    searchFromStart(new Graph(maze, Side.Start), leastSumFirst(maze, heuristic)),
}
