import { expect, test } from 'vitest'
import { WALL_RIGHT } from '../../../common/maze/cell.ts'
import { activeTeleporter, neighbours } from '../../../common/maze/moves.ts'
import { borderGaps } from '../../../common/maze/rim.ts'
import { drawn } from '../../support/mazes.ts'

test('neighbours run clockwise from the right and never wrap around the border', () => {
  const maze = drawn('... ... ...')
  expect([4, 2, 3].map((index) => neighbours(maze, index).join())).toEqual([
    '5,7,3,1',
    '5,1',
    '4,6,0',
  ])
})

test('a thin wall stops moves both ways, and a solid cell has no neighbours', () => {
  const maze = drawn('.. .#')
  maze.cells[0] |= WALL_RIGHT
  expect([0, 1, 2, 3].map((index) => neighbours(maze, index))).toEqual([[2], [], [0], []])
})

test('a teleporter on a goal does not jump', () => {
  expect(activeTeleporter(drawn('.L T.'))).toEqual({ from: 2, to: 1 })
  expect(activeTeleporter(drawn('.L .T'))).toBeNull()
})

test('only a thin-wall maze has gaps, by the ends that lie on its border', () => {
  expect(borderGaps(drawn('S.. .G. ..G'))).toEqual([])
  expect(borderGaps(drawn('S.. .G. ..G', { kind: 'thin' }))).toEqual([
    { index: 0, side: 'left' },
    { index: 8, side: 'right' },
  ])
})
