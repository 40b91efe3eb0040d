import type { Maze } from '../maze/maze.ts'
import { activeTeleporter } from '../maze/moves.ts'
import type { Route } from '../solve/route.ts'
import { forEachExit } from './exits.ts'

const UNSEEN = -1
const SEEN = -2

/**
 * The cells, other than the start and the goals, that every walk to any goal must enter, in the
 * order met. T and L can be among them.
 *
 * They all lie on `route`. Going along it, explore every detour and note the furthest place where
 * one rejoins: a cell that no earlier detour gets past is a chokepoint. Unlike the search for cut
 * vertices, this holds with the one-way jump.
 */
export function findChokepoints(maze: Maze, route: Route): Int32Array {
  const teleporter = activeTeleporter(maze)
  const last = route.cells.length - 1
  const places = new Int32Array(maze.cells.length).fill(UNSEEN)
  for (let place = 0; place < last; place++) places[route.cells[place]] = place
  for (const goal of maze.goals) places[goal] = last

  const pending: number[] = []
  let furthest = 0
  const reach = (index: number): void => {
    furthest = Math.max(furthest, places[index])
    if (places[index] !== UNSEEN) return
    places[index] = SEEN
    pending.push(index)
  }

  const chokepoints: number[] = []
  for (let place = 0; furthest < last; place++) {
    if (place > 0 && place === furthest) chokepoints.push(route.cells[place])
    for (let index: number | undefined = route.cells[place]; index !== undefined; ) {
      if (index === teleporter?.from) reach(teleporter.to)
      else forEachExit(maze, index, reach)
      index = pending.pop()
    }
  }
  return Int32Array.from(chokepoints)
}
