import { addCosts } from '../maze/cost.ts'
import type { Maze } from '../maze/maze.ts'
import { activeTeleporter, costBetween, NOWHERE } from '../maze/moves.ts'
import { type Route, routeThrough } from '../solve/route.ts'
import type { Graph } from './graph.ts'
import type { HeuristicName } from './names.ts'
import { type Strategy, Tree } from './tree.ts'

export interface Run {
  readonly route: Route | null
  /** Cells taken from the frontier, the goal included. */
  readonly expanded: number
  /** Where there are several, they take a step each in turn. */
  readonly trees: readonly Tree[]
}

export interface Search {
  run(maze: Maze, heuristic?: HeuristicName): Run
  /** Why its route need not be the cheapest. A search whose route always is has none. */
  readonly caveat?: string
}

/** Expands cells until one of them is a goal. */
export function searchFromStart(graph: Graph, strategy: Strategy): Run {
  const { maze } = graph
  const tree = new Tree(graph, strategy)
  const goals = new Set(maze.goals)
  let expanded = 0
  for (let cell = tree.peek(); cell !== NOWHERE; cell = tree.peek()) {
    const arrived = goals.has(cell)
    tree.expand(cell, ++expanded, arrived)
    if (arrived)
      return { trees: [tree], expanded, route: routeOf(maze, tree.trace(cell).reverse()) }
  }
  return { trees: [tree], expanded, route: null }
}

/** The route along traced cells. With a start on T, those begin at L. */
export function routeOf(maze: Maze, traced: readonly number[]): Route {
  const cells = Int32Array.from(traced[0] === maze.start ? traced : [maze.start, ...traced])
  const teleporter = activeTeleporter(maze)?.from
  let jumpAt = -1
  let cost = 0
  for (let at = 0; at + 1 < cells.length; at++) {
    if (cells[at] === teleporter) jumpAt = at
    else cost = addCosts(cost, costBetween(maze, cells[at], cells[at + 1]))
  }
  return routeThrough(cells, cost, jumpAt)
}
