import { expect, test } from 'vitest'
import { markerAt, nearestFreeCell } from '../../../common/maze/markers.ts'
import { drawn } from '../../support/mazes.ts'

test('T and L show above the start, and the start above a goal', () => {
  const onTop = (maze) => [0, 1, 2, 3].map((index) => markerAt(maze, index))
  expect(onTop(drawn('T. .L'))).toEqual(['teleporter', null, null, 'landing'])
  expect(onTop(drawn('S. ..', { goals: [0, 1] }))).toEqual(['start', 'goal', null, null])
})

test('the nearest free cell is floor if any is free, then a wall, then the cell itself', () => {
  const nearest = (...taken) => nearestFreeCell(drawn('.# #.'), [-3, 0], new Set(taken))
  expect([nearest(), nearest(0), nearest(0, 3), nearest(0, 1, 2, 3)]).toEqual([0, 3, 1, 0])
})
