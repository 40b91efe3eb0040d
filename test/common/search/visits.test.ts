import { expect, test } from 'vitest'
import { Stepper } from '../../../common/search/stepper.ts'
import { compareVisits } from '../../../common/search/visits.ts'
import { drawn } from '../../support/mazes.ts'

function compare(text, log) {
  const maze = drawn(text)
  const { order, ...rest } = compareVisits(maze, Int32Array.from(log), new Stepper(maze, 'bfs'))
  return { order: [...order], ...rest }
}

test('finds the first step at which a program takes another cell', () => {
  expect(compare('... ...', [0, 1, 3, 4, 2]).parting).toEqual({ step: 4, expected: 2, logged: 4 })
})

test.each([
  ['both T and L', [0, 1, 3, 4]],
  ['T alone', [0, 1, 4]],
  ['L alone', [0, 3, 4]],
  ['no start', [3, 4]],
])('a log with %s is the same search', (_name, log) => {
  expect(compare('ST#LG #####', log)).toEqual({ order: [0, 3, 4], repeats: 0, parting: null })
})

test('counts repeated visits, and a log that ends early or late does not part', () => {
  expect(compare('... ...', [0, 1, 3, 1])).toEqual({ order: [0, 1, 3], repeats: 1, parting: null })
  expect(compare('SG. ...', [0, 1, 3, 2]).parting).toBeNull()
})
