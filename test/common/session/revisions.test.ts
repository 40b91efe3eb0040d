import { expect, test } from 'vitest'
import { KEPT_AREAS } from '../../../common/session/revisions.ts'
import { dab } from '../../support/history.ts'
import { drawn } from '../../support/mazes.ts'
import { sharedMazeOf } from '../../support/shared-maze.ts'

function recorded() {
  const shared = sharedMazeOf(drawn('S... ...G'))
  const after = (...changes) => {
    shared.edit(...changes)
    return shared.maze.value
  }
  return { shared, after, log: shared.revisions }
}

const cornersOf = (areas) => areas.map(({ x, y }) => [x, y])

test('gives the areas edited between two states', () => {
  const { after, log } = recorded()
  const [first, second, third] = [after(), after(dab(1, 0)), after(dab(2, 1))]
  expect(cornersOf(log.areasBetween(first, second))).toEqual([[1, 0]])
  expect(cornersOf(log.areasBetween(second, third))).toEqual([[2, 1]])
  expect(log.areasBetween(first, third)).toHaveLength(2)
})

test('counts what an undo puts back', () => {
  const { shared, after, log } = recorded()
  const drawnOn = after(dab(1, 0))
  shared.undo()
  expect(cornersOf(log.areasBetween(drawnOn, shared.maze.value))).toEqual([[1, 0]])
})

test('does not know across rooms, backwards, or too far back', () => {
  const { after, log } = recorded()
  const [first, second] = [after(), after(dab(1, 0))]
  expect(log.areasBetween(recorded().after(), second)).toBeNull()
  expect(log.areasBetween(second, first)).toBeNull()
  const dabs = Array.from({ length: KEPT_AREAS }, () => dab(2, 0))
  const [late, latest] = [after(...dabs), after(...dabs)]
  expect(log.areasBetween(second, latest)).toBeNull()
  expect(log.areasBetween(late, latest)).toHaveLength(KEPT_AREAS)
})
