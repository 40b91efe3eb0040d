// Chooses among the searches for a maze that is solved once. Each gives up past a share of the cells.

import type { Maze } from '../maze/maze.ts'
import { hasFourMoves } from '../maze/moves.ts'
import { SLOWER_OFF_SQUARES } from '../solve/costs.ts'
import { findRoute, type Route } from '../solve/route.ts'
import { isCellToCell, straightRoute } from '../solve/straight.ts'
import { guidedRoute } from './guided.ts'
import { guidedSquareRoute } from './guided-square.ts'

/** A cell takes about 30 times as long in `guidedRoute` as in `findRoute`, so giving up adds about a tenth. */
const SHORT_SHARE = 1 / 300
/** `guidedSquareRoute` then takes about as long as `findRoute`. */
const LONG_SHARE = 1 / 8
/** A walk across scattered walls enters about half as many. */
const WALK_SHARE = 1 / 4

/** The same as `findRoute`, which takes over where the direction of the goal is no help. */
export function findRouteQuickly(maze: Maze): Route | null {
  const share = SHORT_SHARE * (hasFourMoves(maze) ? 1 : SLOWER_OFF_SQUARES)
  const route = isCellToCell(maze)
    ? (straightRoute(maze, 0) ?? fromEitherEnd(maze))
    : guidedRoute(maze, maze.cells.length * share)
  return route === 'too-far' ? findRoute(maze) : route
}

/**
 * A* fills all the ground that lies before a detour, so it is quick from the end that is near one.
 * The start gets only a short try, because the walk must then cover that ground again.
 */
function fromEitherEnd(maze: Maze): Route | null | 'too-far' {
  const size = maze.cells.length
  const budget = { least: size * SHORT_SHARE, most: size * LONG_SHARE, walk: size * WALK_SHARE }
  const route = guidedSquareRoute(maze, 'start', { ...budget, most: budget.least })
  return route === 'too-far' ? guidedSquareRoute(maze, 'goal', budget) : route
}
