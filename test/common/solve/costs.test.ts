import fc from 'fast-check'
import { expect, test } from 'vitest'
import { distancesFromStart } from '../../../common/solve/costs.ts'
import { anyMaze, drawn } from '../../support/mazes.ts'
import { leastCosts } from '../../support/walks.ts'

test('distances jump at T, never pass through it, and go on behind a goal', () => {
  const distances = distancesFromStart(drawn('S3T.# ##### LG.#.'))
  expect(distances.join(' ')).toBe('0 3 4 -1 -1 -1 -1 -1 -1 -1 4 5 6 -1 -1')
})

test('distances equal those found by brute force', () => {
  fc.assert(
    fc.property(anyMaze(), (maze) => {
      const costs = leastCosts(maze)
      const expected = Int32Array.from(maze.cells.keys(), (index) => costs.get(index) ?? -1)
      expect(distancesFromStart(maze)).toEqual(expected)
    }),
    { numRuns: 1000 },
  )
})
