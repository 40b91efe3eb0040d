// Slow and plain ways to walk a maze, to hold the real searches to.

import { terrainAt } from '../../common/maze/maze.ts'
import { neighbours } from '../../common/maze/moves.ts'

/** Where a walker can go next, each as `[cell, cost]`. */
export function onward(maze, here) {
  const { teleporter, goals } = maze
  if (here === teleporter?.from && !goals.includes(here)) return [[teleporter.to, 0]]
  return neighbours(maze, here).map((next) => [next, terrainAt(maze, next)])
}

/** Every route that enters no cell twice. */
export function allRoutes(maze, cells = [maze.start], cost = 0) {
  const here = cells.at(-1)
  if (terrainAt(maze, here) === 0) return []
  if (maze.goals.includes(here)) return [{ cells, cost }]
  return onward(maze, here)
    .filter(([next]) => !cells.includes(next))
    .flatMap(([next, price]) => allRoutes(maze, [...cells, next], cost + price))
}

/** The least cost to each cell that can be reached, found by improving until nothing changes. */
export function leastCosts(maze) {
  const costs = new Map(terrainAt(maze, maze.start) ? [[maze.start, 0]] : [])
  for (let improved = true; improved; ) {
    improved = false
    for (const [here, cost] of costs) {
      for (const [next, price] of onward(maze, here)) {
        if (costs.get(next) <= cost + price) continue
        costs.set(next, cost + price)
        improved = true
      }
    }
  }
  return costs
}
