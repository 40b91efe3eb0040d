import fc from 'fast-check'
import { expect, test } from 'vitest'
import { lineCells, outlineCells } from '../../../common/draw/shapes.ts'

const point = fc.tuple(fc.integer({ min: -30, max: 30 }), fc.integer({ min: -30, max: 30 }))

test('a line joins its ends side by side and stays within a cell of the true line', () => {
  fc.assert(
    fc.property(point, point, (a, b) => {
      const cells = lineCells(a, b)
      const [dx, dy] = [b[0] - a[0], b[1] - a[1]]
      expect([cells[0], cells.at(-1)]).toEqual([a, b])
      expect(cells).toHaveLength(Math.abs(dx) + Math.abs(dy) + 1)
      for (const [i, [x, y]] of cells.slice(1).entries()) {
        expect(Math.abs(x - cells[i][0]) + Math.abs(y - cells[i][1])).toBe(1)
        expect(Math.abs((x - a[0]) * dy - (y - a[1]) * dx) / Math.hypot(dx, dy)).toBeLessThan(0.71)
      }
    }),
  )
})

test.each([
  [3, 3, '1,2 2,2 3,2 1,3 3,3 1,4 2,4 3,4'],
  [1, 3, '1,2 1,3 1,4'],
  [2, 1, '1,2 2,2'],
])('the outline of %i×%i lists each outer cell once', (width, height, cells) => {
  expect(outlineCells({ x: 1, y: 2, width, height }).join(' ')).toBe(cells)
})
