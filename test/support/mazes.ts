import fc from 'fast-check'
import { expect } from 'vitest'
import { isCell, SOLID, TERRAIN, WALL_BELOW, WALL_RIGHT } from '../../common/maze/cell.ts'
import { blankMaze, isSolid, sortGoals, trimBorderWalls } from '../../common/maze/maze.ts'

/**
 * A block maze from a drawing: `#` wall, `.` floor, `2` to `9` costs, `S`, `G`, `T` and `L`.
 * Without `S` or `G` the ends are the corners.
 */
export function drawn(text, overrides = {}) {
  const rows = text.trim().split(/\s+/)
  const symbols = [...rows.join('')]
  const maze = blankMaze('block', rows[0].length, rows.length)
  maze.cells.set(symbols.map((symbol) => (symbol === '#' ? SOLID : Number(symbol) || 1)))
  const all = (wanted) => symbols.flatMap((symbol, index) => (symbol === wanted ? [index] : []))
  return {
    ...maze,
    start: all('S')[0] ?? maze.start,
    goals: symbols.includes('G') ? all('G') : maze.goals,
    teleporter: symbols.includes('T') ? { from: all('T')[0], to: all('L')[0] } : null,
    ...overrides,
  }
}

/** The rows of a maze in the symbols of `drawn`, joined by spaces. Thin walls are not shown. */
export function drawing(maze) {
  const symbols = [...maze.cells].map((cell) => '#.23456789'[cell & TERRAIN])
  for (const goal of maze.goals) symbols[goal] = 'G'
  symbols[maze.start] = 'S'
  if (maze.teleporter) {
    symbols[maze.teleporter.from] = 'T'
    symbols[maze.teleporter.to] = 'L'
  }
  return Array.from({ length: maze.height }, (_, y) =>
    symbols.slice(y * maze.width, (y + 1) * maze.width).join(''),
  ).join(' ')
}

/** What goes into a maze of `count` cells, before its rules are enforced. */
export function anyContents(cell, count, index) {
  return fc.record({
    kind: fc.constantFrom('block', 'thin'),
    cells: fc.array(cell, { minLength: count, maxLength: count }),
    start: index,
    goals: fc.array(index, { minLength: 1, maxLength: 3 }),
    pair: fc.option(fc.uniqueArray(index, { minLength: 2, maxLength: 2 }), { freq: 3 }),
  })
}

/** Lawful mazes with everything in them. Markers may share a cell, and walls may cover the ends. */
export function anyMaze({ maxSide = 7, costs = true, thinWalls = true } = {}) {
  const side = fc.integer({ min: 2, max: maxSide })
  const terrain = fc.constantFrom(1, 1, 1, 1, 1, 1, SOLID, SOLID, ...(costs ? [2, 3, 9] : []))
  const walls = fc.constantFrom(0, 0, 0, 0, WALL_RIGHT, WALL_BELOW, WALL_RIGHT | WALL_BELOW)
  const cell = fc.tuple(terrain, walls).map(([low, high]) => (thinWalls ? low | high : low))
  return fc.tuple(side, side).chain(([width, height]) => {
    const count = width * height
    const index = fc.nat(count - 1)
    return anyContents(cell, count, index).map(({ kind, cells, start, goals, pair }) => {
      const teleporter = pair && { from: pair[0], to: pair[1] }
      const maze = {
        ...blankMaze(kind, width, height),
        start,
        goals: sortGoals(goals),
        teleporter,
      }
      maze.cells.set(cells)
      for (const held of pair ?? []) if (isSolid(maze, held)) maze.cells[held] |= 1
      trimBorderWalls(maze)
      return maze
    })
  })
}

/** Asserts every rule that a maze must keep, whatever was done to it. */
export function expectLawful(maze) {
  const { width, height, cells, start, goals, teleporter } = maze
  const pair = teleporter ? [teleporter.from, teleporter.to] : []
  const trimmed = { width, height, cells: cells.slice() }
  trimBorderWalls(trimmed)
  expect({
    sized: cells.length === width * height,
    cellsValid: cells.every(isCell),
    borderBare: trimmed.cells.every((cell, index) => cell === cells[index]),
    markersInside: [start, ...goals, ...pair].every((index) => cells[index] !== undefined),
    goalsAscend: goals.length > 0 && goals.every((goal, i) => i === 0 || goal > goals[i - 1]),
    pairApart: new Set(pair).size === pair.length,
    pairOnFloor: pair.every((index) => !isSolid(maze, index)),
  }).toSatisfy((rules) => Object.values(rules).every(Boolean))
}
