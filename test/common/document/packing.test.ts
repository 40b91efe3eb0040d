import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isPacking, pack, repack, unpack } from '../../../common/document/packing.ts'

const anything = () => true
const runs = fc.array(fc.tuple(fc.integer({ min: 1, max: 300 }), fc.nat(255)), { minLength: 1 })
const anyValues = fc.oneof(
  fc.nat(255).chain((max) => fc.uint8Array({ max, minLength: 1, maxLength: 400, size: 'max' })),
  runs.map((all) => Uint8Array.from(all.flatMap(([length, value]) => Array(length).fill(value)))),
)

test('any bytes come back, whether packed as runs or as a mask', () => {
  const forms = new Set()
  fc.assert(
    fc.property(anyValues, (values) => {
      // A patch of a maze need not begin at a multiple of four bytes.
      const packed = pack(Uint8Array.of(0, ...values).subarray(1))
      forms.add(packed[0])
      expect(unpack(packed, values.length).join()).toBe(values.join())
    }),
  )
  expect(forms).toEqual(new Set([0, 1]))
})

test('the stored forms never change', () => {
  expect([...pack(new Uint8Array(300).fill(7))]).toEqual([0, 172, 2, 7])
  expect([...pack(Uint8Array.of(5, 9, 5, 9, 9, 5, 5, 5, 9))]).toEqual([1, 1, 5, 9, 0b11010, 1])
})

test('a packing that is cut short or runs on is refused', () => {
  fc.assert(
    fc.property(anyValues, fc.nat(), fc.nat(255), (values, cut, extra) => {
      const packed = pack(values)
      for (const bad of [packed.slice(0, cut % packed.length), Uint8Array.of(...packed, extra)]) {
        expect(isPacking(bad, values.length, anything)).toBe(false)
        expect(() => unpack(bad, values.length)).toThrow('damaged')
      }
    }),
  )
})

test.each([
  ['an unknown form', [2, 4, 1]],
  ['too few bytes', [0, 3, 1]],
  ['too many bytes', [0, 5, 1]],
  ['an empty run', [0, 0, 1, 4, 1]],
  ['an endless length', [0, 132, 128, 128, 128, 128, 0, 1]],
  ['a place past the palette', [1, 2, 5, 6, 7, 0b11]],
])('a packing with %s is refused', (_name, bytes) => {
  expect(isPacking(Uint8Array.from(bytes), 4, anything)).toBe(false)
})

test('a packing is refused if it holds a value that is not allowed', () => {
  const packed = pack(Uint8Array.of(1, 2, 3, 1))
  expect(isPacking(packed, 4, (value) => value <= 3)).toBe(true)
  expect(isPacking(packed, 4, (value) => value !== 2)).toBe(false)
})

test('a long grid comes back with a palette of any size', () => {
  for (const size of [1, 2, 3, 5, 9, 17, 33, 65, 129, 256]) {
    const values = Uint8Array.from(
      { length: 20_003 },
      (_, at) => 255 - (((at * at + at / 3) % size) | 0),
    )
    expect(Buffer.compare(unpack(pack(values), values.length), values)).toBe(0)
  }
})

test('packing again after a change gives the same bytes as packing afresh', () => {
  const noisy = fc
    .nat(9)
    .chain((max) => fc.uint8Array({ max, minLength: 1, maxLength: 200, size: 'max' }))
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat(60), fc.nat(5)), { maxLength: 4 })
  fc.assert(
    fc.property(fc.oneof(noisy, anyValues), changes, (values, made) => {
      const changed = values.slice()
      for (const [at, length, value] of made)
        changed.fill(value, at % values.length, (at % values.length) + length)
      const places = [...values.keys()].filter((at) => values[at] !== changed[at])
      expect(repack(pack(values), changed, places)).toEqual(pack(changed))
    }),
    { numRuns: 1000 },
  )
})
