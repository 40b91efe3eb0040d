import { addCosts } from '../maze/cost.ts'
import type { Maze } from '../maze/maze.ts'
import { NOWHERE } from '../maze/moves.ts'
import { cheapestFirst } from './dijkstra.ts'
import { Graph } from './graph.ts'
import { type Run, routeOf, type Search } from './search.ts'
import { Side } from './snapshot.ts'
import { Tree } from './tree.ts'

export const bidirectional: Search = { run: searchFromBothEnds }

/**
 * The first cell that both sides see need not lie on the cheapest route. They go on until their
 * next two cells together cost at least as much as the best meeting.
 */
function searchFromBothEnds(maze: Maze): Run {
  let best = Number.POSITIVE_INFINITY
  let meeting = NOWHERE
  const meet = (cell: number): void => {
    const cost = addCosts(forward.costOf(cell), backward.costOf(cell))
    if (cost >= best) return
    best = cost
    meeting = cell
  }
  const trees = [Side.Start, Side.Goal].map(
    (side) => new Tree(new Graph(maze, side), cheapestFirst(), meet),
  )
  const [forward, backward] = trees
  forward.graph.roots.forEach(meet)

  let expanded = 0
  for (; ; expanded++) {
    const ahead = forward.peek()
    const behind = backward.peek()
    if (ahead === NOWHERE || behind === NOWHERE) break
    if (addCosts(forward.costOf(ahead), backward.costOf(behind)) >= best) break
    if (expanded % 2 === 0) forward.expand(ahead, expanded / 2 + 1)
    else backward.expand(behind, (expanded + 1) / 2)
  }
  if (meeting === NOWHERE) return { trees, expanded, route: null }
  const cells = forward.trace(meeting).reverse().concat(backward.trace(meeting).slice(1))
  return { trees, expanded, route: routeOf(maze, cells) }
}
