// What a menu or a command line needs to offer the searches, without loading them.

import type { Maze } from '../maze/maze.ts'

export const SEARCHES = {
  bfs: { label: 'Breadth-first', container: 'queue', summary: 'The cell found longest ago' },
  dfs: { label: 'Depth-first', container: 'stack', summary: 'The cell found last' },
  dijkstra: { label: 'Dijkstra', container: 'heap', summary: 'The least cost so far' },
  astar: { label: 'A*', container: 'heap', summary: 'The least cost so far plus estimate' },
  greedy: { label: 'Greedy best-first', container: 'heap', summary: 'The least estimate' },
  bidirectional: { label: 'Bidirectional', container: 'heap', summary: 'Dijkstra from both ends' },
  jps: { label: 'Jump point', container: 'heap', summary: 'A* that skips along open floor' },
} as const

export type SearchName = keyof typeof SEARCHES
export const SEARCH_NAMES = Object.keys(SEARCHES) as readonly SearchName[]

export function searchesFor({ grid }: Maze): readonly SearchName[] {
  return SEARCH_NAMES.filter((name) => name !== 'jps' || grid === 'square')
}

/** A search that was chosen on squares goes on when the grid changes. */
export function searchLabel(maze: Maze, name: SearchName): string {
  return SEARCHES[searchesFor(maze).includes(name) ? name : 'astar'].label
}

export function usesHeuristic(name: SearchName): boolean {
  return name === 'astar' || name === 'greedy' || name === 'jps'
}

export const HEURISTICS = {
  usual: 'Open floor',
  manhattan: 'Manhattan',
  octile: 'Octile',
  euclidean: 'Euclidean',
  chebyshev: 'Chebyshev',
  doubled: 'Open floor, doubled',
} as const

export type HeuristicName = keyof typeof HEURISTICS
export const HEURISTIC_NAMES = Object.keys(HEURISTICS) as readonly HeuristicName[]

/** A formula is worked out for each goal in turn. */
const MOST_GOALS_FOR_FORMULA = 64

/** The formulas are about rows and columns, so only a square maze has them. */
export function heuristicsFor({ grid, goals }: Maze): readonly HeuristicName[] {
  const hasFormulas = grid === 'square' && goals.length <= MOST_GOALS_FOR_FORMULA
  return hasFormulas ? HEURISTIC_NAMES : ['usual', 'doubled']
}

/** The wanted one if the maze has it, and otherwise the usual one. */
export function heuristicIn(maze: Maze, wanted: HeuristicName = 'usual'): HeuristicName {
  return heuristicsFor(maze).includes(wanted) ? wanted : 'usual'
}

/** Says why a heuristic can overestimate in this maze. Null if it is admissible. */
export function whyInadmissible(maze: Maze, wanted?: HeuristicName): string | null {
  const name = heuristicIn(maze, wanted)
  const effect = 'so the path that is found may not be the shortest.'
  if (name === 'doubled')
    return `The doubled estimate is not admissible: it counts 2 for a step that may cost 1, ${effect}`
  return name === 'manhattan' && maze.moves === 8
    ? `Manhattan is not admissible with diagonal moves: it counts 2 for a move that may cost 1.41, ${effect}`
    : null
}
