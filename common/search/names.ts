// What a menu or a command line needs to offer the searches, without loading them.

export const SEARCHES = {
  bfs: { label: 'Breadth-first', container: 'queue', summary: 'The cell found longest ago' },
  dfs: { label: 'Depth-first', container: 'stack', summary: 'The cell found last' },
  dijkstra: { label: 'Dijkstra', container: 'heap', summary: 'The least cost so far' },
  astar: { label: 'A*', container: 'heap', summary: 'The least cost so far plus estimate' },
  greedy: { label: 'Greedy best-first', container: 'heap', summary: 'The least estimate' },
  bidirectional: { label: 'Bidirectional', container: 'heap', summary: 'Dijkstra from both ends' },
} as const

export type SearchName = keyof typeof SEARCHES
export const SEARCH_NAMES = Object.keys(SEARCHES) as readonly SearchName[]
