import { astar } from './astar.ts'
import { bfs } from './bfs.ts'
import { bidirectional } from './bidirectional.ts'
import { dfs } from './dfs.ts'
import { dijkstra } from './dijkstra.ts'
import { greedy } from './greedy.ts'
import type { SearchName } from './names.ts'
import type { Search } from './search.ts'

export const ALGORITHMS: Readonly<Record<SearchName, Search>> = {
  bfs,
  dfs,
  dijkstra,
  astar,
  greedy,
  bidirectional,
}
