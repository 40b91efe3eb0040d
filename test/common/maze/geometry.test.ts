import { expect, test } from 'vitest'
import { areaBetween, areaHolds, areaOverlap, areaUnion } from '../../../common/maze/geometry.ts'

const area = areaBetween([3, 1], [1, 2])

test('an area between two cells holds both and nothing beyond', () => {
  expect(area).toEqual({ x: 1, y: 1, width: 3, height: 2 })
  expect([0, 1, 3, 4].map((x) => areaHolds(area, [x, 2]))).toEqual([false, true, true, false])
})

test('areas that only touch do not overlap', () => {
  expect(areaOverlap(area, areaBetween([3, 2], [9, 9]))).toEqual(areaBetween([3, 2], [3, 2]))
  expect(areaOverlap(area, areaBetween([4, 1], [9, 9]))).toBeNull()
})

test('a union holds both areas', () => {
  expect(areaUnion(area, areaBetween([0, 5], [2, 6]))).toEqual(areaBetween([0, 1], [3, 6]))
})
