import { expect, test } from 'vitest'
import { beginWalk, walk } from '../../../common/check/walk.ts'
import { drawn } from '../../support/mazes.ts'

const [RIGHT, DOWN, LEFT, UP] = [0, 1, 2, 3]

test('a move costs what the cell entered costs, and walls and the border refuse it', () => {
  const maze = drawn('S3G #..')
  expect(walk(maze, 0, RIGHT)).toEqual({ at: 1, entered: 1, cost: 3, arrived: false })
  expect([walk(maze, 0, DOWN), walk(maze, 0, LEFT)]).toEqual([null, null])
})

test('the walk ends on any goal', () => {
  const maze = drawn('.G. GSG ...')
  const ends = [RIGHT, DOWN, LEFT, UP].map((way) => walk(maze, 4, way).arrived)
  expect(ends).toEqual([true, false, true, true])
  expect(walk(maze, 5, DOWN)).toBeNull()
})

test('entering T lands on L, unless T is a goal', () => {
  expect(walk(drawn('ST#LG #####'), 0, RIGHT)).toMatchObject({ at: 3, entered: 1, cost: 1 })
  expect(walk(drawn('ST#L ####', { goals: [1] }), 0, RIGHT)).toMatchObject({
    at: 1,
    arrived: true,
  })
})

test('a walker begins on the start, on L if that is T, and nowhere if it is a wall', () => {
  expect(beginWalk(drawn('.S .G'))).toEqual({ at: 1, entered: 1, cost: 0, arrived: false })
  expect(beginWalk(drawn('T# #L'))).toEqual({ at: 3, entered: 0, cost: 0, arrived: true })
  expect(beginWalk(drawn('#. ..'))).toBeNull()
})
