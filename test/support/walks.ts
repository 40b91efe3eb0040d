// Slow and plain ways to walk a maze, to hold the real searches to. They import none of the source,
// so that a fault there cannot pass for the right answer here.

const THIN_WALL_RIGHT = 16
const THIN_WALL_BELOW = 32

/** What it costs to enter a cell: 0 for a solid wall, and outside the maze. */
export function costAt({ cells }, index) {
  return cells[index] & 15
}

/** The floor cells one move away, clockwise from the right. */
export function floorAround(maze, here) {
  const { width, cells } = maze
  const x = here % width
  return [
    [here + 1, x < width - 1 && !(cells[here] & THIN_WALL_RIGHT)],
    [here + width, !(cells[here] & THIN_WALL_BELOW)],
    [here - 1, x > 0 && !(cells[here - 1] & THIN_WALL_RIGHT)],
    [here - width, !(cells[here - width] & THIN_WALL_BELOW)],
  ]
    .filter(([next, isClear]) => isClear && costAt(maze, here) > 0 && costAt(maze, next) > 0)
    .map(([next]) => next)
}

/** The steps to a goal if there were no walls: straight there, or by way of the teleporter. */
export function stepsWithoutWalls({ width, goals, teleporter }, cell) {
  const apart = (a, b) =>
    Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width))
  const ways = (goal) => [
    apart(cell, goal),
    teleporter ? apart(cell, teleporter.from) + apart(teleporter.to, goal) : Infinity,
  ]
  return Math.min(...goals.flatMap(ways))
}

/** Where a walker can go next, each as `[cell, cost]`. */
export function onward(maze, here) {
  const { teleporter, goals } = maze
  if (here === teleporter?.from && !goals.includes(here)) return [[teleporter.to, 0]]
  return floorAround(maze, here).map((next) => [next, costAt(maze, next)])
}

/** Every route that enters no cell twice. */
export function allRoutes(maze, cells = [maze.start], cost = 0) {
  const here = cells.at(-1)
  if (costAt(maze, here) === 0) return []
  if (maze.goals.includes(here)) return [{ cells, cost }]
  return onward(maze, here)
    .filter(([next]) => !cells.includes(next))
    .flatMap(([next, price]) => allRoutes(maze, [...cells, next], cost + price))
}

/** The least cost to each cell that can be reached, found by improving until nothing changes. */
export function leastCosts(maze) {
  const costs = new Map(costAt(maze, maze.start) ? [[maze.start, 0]] : [])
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
