import type { Maze } from '../maze/maze.ts'
import { describeRoute, explainNoRoute } from '../solve/describe.ts'
import { findRoute, type RouteLength } from '../solve/route.ts'
import { astar } from './astar.ts'
import { bfs } from './bfs.ts'
import { bidirectional } from './bidirectional.ts'
import { dfs } from './dfs.ts'
import { dijkstra } from './dijkstra.ts'
import { greedy } from './greedy.ts'
import { jumpPointSearch } from './jump/search.ts'
import { type HeuristicName, type SearchName, searchesFor, whyInadmissible } from './names.ts'
import type { Run, Search } from './search.ts'
import type { SearchVerdict } from './snapshot.ts'

const ALGORITHMS: Readonly<Record<SearchName, Search>> = {
  bfs,
  dfs,
  dijkstra,
  astar,
  greedy,
  bidirectional,
  jps: jumpPointSearch,
}

export interface Comparison extends SearchVerdict {
  readonly name: SearchName
  readonly expanded: number
  readonly route: RouteLength | null
}

export function runSearch(maze: Maze, name: SearchName, heuristic?: HeuristicName): Run {
  return ALGORITHMS[name].run(maze, heuristic)
}

/** A row for each of `searchesFor` the maze. */
export function compareSearches(maze: Maze, heuristic?: HeuristicName): Comparison[] {
  const shortest = findRoute(maze)
  return searchesFor(maze).map((name) => {
    const { route, expanded } = runSearch(maze, name, heuristic)
    const length = route && { steps: route.steps, cost: route.cost }
    return { name, expanded, route: length, ...judgeSearch(maze, name, route, heuristic, shortest) }
  })
}

export function judgeSearch(
  maze: Maze,
  name: SearchName,
  found: RouteLength | null,
  heuristic?: HeuristicName,
  shortest: RouteLength | null = findRoute(maze),
): SearchVerdict {
  if (!found || !shortest) {
    return { leastCost: found === shortest, sentence: `No route: ${explainNoRoute(maze)}.` }
  }
  if (found.cost === shortest.cost) {
    return { leastCost: true, sentence: `Found a shortest path: ${describeRoute(found)}.` }
  }
  const miss = `Found ${describeRoute(found)}, but the shortest path has ${describeRoute(shortest)}.`
  const caveat = ALGORITHMS[name].caveat ?? whyInadmissible(maze, heuristic)
  return { leastCost: false, sentence: [miss, caveat].join(' ') }
}
