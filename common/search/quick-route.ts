// Chooses among the searches for a maze that is solved once. Each gives up past a share of the cells.

import type { Maze } from '../maze/maze.ts'
import { hasFourMoves, isSimpleSquare } from '../maze/moves.ts'
import { SLOWER_OFF_SQUARES } from '../solve/costs.ts'
import { findRoute, type Route } from '../solve/route.ts'
import { straightRoute } from '../solve/straight.ts'
import { guidedRoute } from './guided.ts'
import { guidedSquareRoute } from './guided-square.ts'

/** A try that adds little if it fails: a tenth in `guidedRoute`, where a cell takes 30 times as long as in `findRoute`. */
const SHORT_SHARE = 1 / 300
/** A try that takes `guidedSquareRoute` about as long as `findRoute` takes for the whole maze. */
const LONG_SHARE = 1 / 8
/** A clockwise walk across scattered walls meets dead ends in about an eighth of the cells. */
const WALK_SHARE = 1 / 4

/** The same as `findRoute`, which takes over where the direction of the goal is no help. */
export function findRouteQuickly(maze: Maze): Route | null {
  const route = tryQuickSearches(maze)
  return route === 'too-far' ? findRoute(maze) : route
}

export function tryQuickSearches(maze: Maze): Route | null | 'too-far' {
  const size = maze.cells.length
  if (isSimpleSquare(maze)) return straightRoute(maze, size * WALK_SHARE) ?? fromEitherEnd(maze)
  return guidedRoute(maze, size * SHORT_SHARE * (hasFourMoves(maze) ? 1 : SLOWER_OFF_SQUARES))
}

/**
 * A* fills all the ground that lies before a detour, so it is quick from the end that is near one.
 * The start gets only a short try, because the walk must then cover that ground again.
 */
function fromEitherEnd(maze: Maze): Route | null | 'too-far' {
  const size = maze.cells.length
  const budget = { assured: size * SHORT_SHARE, most: size * LONG_SHARE, walk: size * WALK_SHARE }
  const route = guidedSquareRoute(maze, 'start', { ...budget, most: budget.assured })
  return route === 'too-far' ? guidedSquareRoute(maze, 'goal', budget) : route
}
