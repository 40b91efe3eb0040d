import { expect, test } from 'vitest'
import { packPresence, unpackPresence } from '../../../common/protocol/packed-presence.ts'

const travel = (changes) => unpackPresence(JSON.parse(JSON.stringify(packPresence(changes))))

test('cursors and views arrive to a hundredth of a cell, and the rest as it was sent', () => {
  const view = { x: -1e6, y: 1 / 3, width: 1e6, height: 20.126 }
  expect(
    travel([
      [1, { cursor: [-0.25, 4095.994], view, ping: [3, 4] }],
      [2 ** 40, { cursor: [0, 7] }],
      [3, { cursor: null, sketch: null }],
    ]),
  ).toEqual([
    [1, { cursor: [-0.25, 4095.99] }],
    [2 ** 40, { cursor: [0, 7] }],
    [1, { view: { x: -1e6, y: 0.33, width: 1e6, height: 20.13 } }],
    [1, { ping: [3, 4] }],
    [3, { cursor: null, sketch: null }],
  ])
})

test('a tiny view does not arrive empty', () => {
  const [[, { view }]] = travel([[1, { view: { x: 0, y: 0, width: 1e-9, height: 1e-9 } }]])
  expect(view).toEqual({ x: 0, y: 0, width: 0.01, height: 0.01 })
})

test('a cursor in the largest maze takes eight bytes, and no change takes none', () => {
  const { cursors } = packPresence([[2000, { cursor: [4095.99, 4095.99] }]])
  expect(Buffer.from(cursors, 'base64')).toHaveLength(8)
  expect(packPresence([[1, {}]])).toEqual({})
})
