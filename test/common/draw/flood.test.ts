import fc from 'fast-check'
import { expect, test } from 'vitest'
import { terrainInk } from '../../../common/document/ink.ts'
import { countPainted } from '../../../common/document/paint.ts'
import { floodFill } from '../../../common/draw/flood.ts'
import { CLOCKWISE } from '../../../common/maze/direction.ts'
import { pointOf } from '../../../common/maze/geometry.ts'
import { blankMaze, terrainAt } from '../../../common/maze/maze.ts'
import { across } from '../../../common/maze/moves.ts'
import { changed } from '../../support/changes.ts'
import { anyMaze, drawing, drawn } from '../../support/mazes.ts'

test('a flood stops at other terrain and does not leak through corners', () => {
  const maze = drawn('S#.. #..3 .#3G')
  const paint = floodFill(maze, [1, 1], terrainInk(5))
  expect(drawing(changed(maze, paint))).toBe('S#55 #553 .#3G')
  expect(paint).toMatchObject({ x: 1, y: 0, width: 3, height: 2 })
})

test('a flood inks exactly the cells that a plain search finds', () => {
  fc.assert(
    fc.property(anyMaze(), (maze) => {
      const found = new Set([maze.start])
      for (const here of found) {
        for (const next of CLOCKWISE.map((direction) => across(maze, here, direction))) {
          if (next >= 0 && terrainAt(maze, next) === terrainAt(maze, here)) found.add(next)
        }
      }
      const paint = floodFill(maze, pointOf(maze, maze.start), terrainInk(7))
      const after = changed({ ...maze, teleporter: null }, paint)
      expect(new Set([...after.cells.keys()].filter((i) => terrainAt(after, i) === 7))).toEqual(
        found,
      )
    }),
  )
})

test('a flood outside the maze, or with the terrain already there, is no change', () => {
  expect(floodFill(drawn('.. ..'), [2, 0], terrainInk(0))).toBeNull()
  expect(floodFill(drawn('.. ..'), [0, 0], terrainInk(1))).toBeNull()
})

test('flooding the largest maze is a change of a few bytes', () => {
  const paint = floodFill(blankMaze('block', 4096, 4096), [9, 9], terrainInk(0))
  expect(countPainted(paint)).toBe(4096 * 4096)
  expect(paint.inks.length).toBeLessThan(10)
})
