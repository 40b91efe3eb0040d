// The six searches as a textbook has them: a plain list, sorted in place and copied at every step.

import { costAt, onward, stepsWithoutWalls } from '../../support/walks.ts'

const ORDER = {
  dijkstra: (a, b) => a.g - b.g,
  bidirectional: (a, b) => a.g - b.g,
  astar: (a, b) => a.g + a.h - (b.g + b.h) || a.h - b.h,
  greedy: (a, b) => a.h - b.h,
}

/** For each step: the cell expanded, and for each side its `open` list and its `closed` one. */
export function referenceSteps(maze, name) {
  const estimate = (cell) => stepsWithoutWalls(maze, cell)
  const landed = (cell) => onward(maze, cell).find(([, price]) => price === 0)?.[0] ?? cell
  const exits = (here) =>
    onward(maze, here).map(([next, price]) => ({ cell: landed(next), price, by: next }))
  const entrances = (cell) => {
    const beside = (at) => [at + 1, at + maze.width, at - 1, at - maze.width]
    const ways = [cell, maze.teleporter?.from]
    return [0, 1, 2, 3].flatMap((turn) =>
      ways.flatMap((by, jump) => {
        const from = beside(by)[turn]
        if (!costAt(maze, from) || landed(from) !== from) return []
        return exits(from)
          .filter((exit) => exit.cell === cell && exit.by === by && (by !== cell) === (jump === 1))
          .map(({ price }) => ({ cell: from, price, by: jump ? by : from }))
      }),
    )
  }
  const side = (roots, links) => ({
    links,
    closed: [],
    open: roots
      .filter((cell) => costAt(maze, cell))
      .map((cell) => ({ cell, g: 0, h: estimate(cell), parent: null })),
  })
  const sides = [side(costAt(maze, maze.start) ? [landed(maze.start)] : [], exits)]
  if (name === 'bidirectional') sides.push(side(maze.goals, entrances))

  const copy = (current) => ({
    current,
    sides: sides.map(({ open, closed }) => ({ open: [...open], closed: [...closed] })),
  })
  const steps = [copy(null)]
  while (sides.every(({ open }) => open.length > 0) && !haveMet(sides)) {
    const mover = sides[(steps.length - 1) % sides.length]
    const here = mover.open.shift()
    mover.closed.push(here)
    const arrived = sides.length === 1 && maze.goals.includes(here.cell)
    const links = arrived ? [] : mover.links(here.cell)
    for (const { cell, price, by } of name === 'dfs' ? links.reverse() : links) {
      const g = here.g + (name === 'bfs' ? 1 : price)
      offer(mover, name, { cell, g, h: estimate(cell), parent: by === cell ? here.cell : 'jump' })
    }
    if (ORDER[name]) mover.open.sort(ORDER[name])
    steps.push(copy(here.cell))
    if (arrived) break
  }
  return steps
}

function offer(side, name, node) {
  if (side.closed.some(({ cell }) => cell === node.cell)) return
  const old = side.open.find(({ cell }) => cell === node.cell)
  if (old && name !== 'dfs' && (name === 'bfs' || name === 'greedy' || old.g <= node.g)) return
  const others = side.open.filter((other) => other !== old)
  side.open = name === 'dfs' ? [node, ...others] : [...others, node]
}

function haveMet([forward, backward]) {
  if (!backward) return false
  const behind = new Map([...backward.open, ...backward.closed].map(({ cell, g }) => [cell, g]))
  const bound = forward.open[0].g + backward.open[0].g
  return [...forward.open, ...forward.closed].some(({ cell, g }) => g + behind.get(cell) <= bound)
}
