import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tile } from '../../../client/features/groups/tiling.ts'
import { MAX_GROUPS } from '../../../common/protocol/limits.ts'

const LAPTOP = { width: 1256, height: 600 }

test('up to 40 groups fit on a laptop without scrolling', () => {
  for (let count = 1; count <= 40; count++) {
    const { columns, card } = tile(count, LAPTOP)
    expect(Math.ceil(count / columns) * (card.height + 8) - 8).toBeLessThanOrEqual(LAPTOP.height)
  }
  expect([6, 12].map((count) => tile(count, LAPTOP).columns)).toEqual([3, 6])
})

test('a card is never too small to read, on any screen', () => {
  const area = fc.record({
    width: fc.integer({ min: 296, max: 4000 }),
    height: fc.integer({ min: 1, max: 2000 }),
  })
  fc.assert(
    fc.property(fc.integer({ min: 1, max: MAX_GROUPS }), area, (count, size) => {
      const { card } = tile(count, size)
      expect(card.width).toBeGreaterThanOrEqual(112)
      expect(card.height).toBeGreaterThanOrEqual(128)
    }),
  )
})
