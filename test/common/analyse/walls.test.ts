import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fewestWalls } from '../../../common/analyse/walls.ts'
import { FLOOR, WALL_BELOW, WALL_RIGHT } from '../../../common/maze/cell.ts'
import { indexOf } from '../../../common/maze/geometry.ts'
import { copyMaze, isSolid } from '../../../common/maze/maze.ts'
import { findRoute } from '../../../common/solve/route.ts'
import { anyMaze, drawn } from '../../support/mazes.ts'

// A wall is a cell's index and the bit that removes it when flipped.
const wallsOf = (maze) =>
  [...maze.cells].flatMap((cell, index) => [
    ...(isSolid(maze, index) ? [[index, FLOOR]] : []),
    ...[WALL_RIGHT, WALL_BELOW].filter((bit) => cell & bit).map((bit) => [index, bit]),
  ])

function without(maze, walls) {
  const opened = copyMaze(maze)
  for (const [index, bit] of walls) opened.cells[index] ^= bit
  return opened
}

function opensWith(maze, count, walls = wallsOf(maze)) {
  if (count === 0) return findRoute(maze) !== null
  return walls.some((wall, i) => opensWith(without(maze, [wall]), count - 1, walls.slice(i + 1)))
}

test.each([
  ['none when there is a route', 'S. #G', []],
  ['the thinnest place', 'S##. .##. ..#G', [10]],
  ['walls on the start and the goal', '#. .#', [0, 3]],
  ['a way out for L, since T blocks the corridor', 'ST.G ###. L#..', [9]],
])('the fewest walls are %s', (_name, maze, cells) => {
  expect(fewestWalls(drawn(maze))).toEqual({ cells, edges: [] })
})

test('removing the fewest walls opens a route, and no fewer would', () => {
  let several = 0
  fc.assert(
    fc.property(anyMaze({ maxSide: 5 }), (maze) => {
      const { cells, edges } = fewestWalls(maze)
      const walls = [
        ...cells.map((index) => [index, FLOOR]),
        ...edges.map(({ cell, wall }) => [indexOf(maze, cell), wall]),
      ]
      expect(findRoute(without(maze, walls))).not.toBeNull()
      if (walls.length > 0) expect(opensWith(maze, walls.length - 1)).toBe(false)
      if (walls.length > 1) several++
    }),
    { numRuns: 1500 },
  )
  expect(several).toBeGreaterThan(50)
})
