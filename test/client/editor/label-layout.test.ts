import fc from 'fast-check'
import { expect, test } from 'vitest'
import { LABEL_KINDS, labelFits } from '../../../client/editor/canvas/cell-labels.ts'
import { layOutLabels as layOutOn } from '../../../client/editor/canvas/label-layout.ts'
import { SquareGrid } from '../../../common/maze/grid/square.ts'

const KINDS = Object.keys(LABEL_KINDS)
const SCREEN = { width: 2000, height: 2000 }
const ROUNDING = 1e-6

const layOutLabels = (...given) => layOutOn(...given, new SquareGrid(SCREEN))
const isMarker = ({ kind }) => kind === 'marker' || kind === 'smallMarker'
const viewOf = (size) => ({ x: 100, y: 100, size })

/** Labels crowded into a few neighbouring cells. */
const anyLabels = fc.array(
  fc
    .record({
      kind: fc.constantFrom(...KINDS),
      cell: fc.tuple(fc.nat(2), fc.nat(1)),
      length: fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 10 })),
    })
    .map((label) => (isMarker(label) ? { ...label, length: 1 } : label)),
  { maxLength: 40, size: 'max' },
)
const anySize = fc.oneof(
  fc.integer({ min: 12, max: 60 }),
  fc.integer({ min: 1, max: 2400 }).map((tenths) => tenths / 10),
)

function overlap(a, b) {
  const along = (from, length) =>
    Math.min(a[from] + a[length], b[from] + b[length]) - Math.max(a[from], b[from])
  return along('x', 'width') > ROUNDING && along('y', 'height') > ROUNDING
}

/** The kinds that one cell shows, of labels such as `step 2`. */
function shown(size, ...wanted) {
  const labels = wanted.map((words) => {
    const [kind, length = 1] = words.split(' ')
    return { kind, cell: [0, 0], length: Number(length) }
  })
  return [...layOutLabels(labels, viewOf(size), SCREEN).keys()].map(({ kind }) => kind).join(' ')
}

test('at any cell size, no label overlaps another label, or a marker but as its tag', () => {
  let [neighbours, dropped] = [0, 0]
  fc.assert(
    fc.property(anyLabels, anySize, (labels, size) => {
      const placed = [...layOutLabels(labels, viewOf(size), SCREEN)]
      const pairs = placed
        .flatMap((one, at) => placed.slice(at + 1).map((other) => [one, other]))
        .filter(([[a], [b]]) => !isMarker(a) || !isMarker(b))
        .filter(([[a], [b, box]]) => !(isMarker(a) && box.isTag && `${a.cell}` === `${b.cell}`))
      expect(pairs.filter(([[, a], [, b]]) => overlap(a, b))).toEqual([])
      neighbours += pairs.filter(([[a], [b]]) => `${a.cell}` === `${b.cell}`).length
      dropped += labels.length - placed.length
    }),
  )
  expect(neighbours).toBeGreaterThan(1000)
  expect(dropped).toBeGreaterThan(1000)
})

test('text is large enough to read and stays in its cell or on its marker, and no marker is dropped', () => {
  fc.assert(
    fc.property(anyLabels, anySize, (labels, size) => {
      const placed = layOutLabels(labels, viewOf(size), SCREEN)
      expect(labels.filter((label) => isMarker(label) && !placed.has(label))).toEqual([])
      const misplaced = [...placed].filter(
        ([{ kind, cell }, { x, y, width, height, em, isTag }]) => {
          const { from, least } = LABEL_KINDS[kind]
          const [left, top] = [x - 100 - cell[0] * size, y - 100 - cell[1] * size]
          const isInCell = left >= 0 && top >= 0 && left + width <= size && top + height <= size
          const meetsCell = left < size && top < size && left + width > 0 && top + height > 0
          return from && (em < least || !(isTag ? meetsCell : isInCell))
        },
      )
      expect(misplaced).toEqual([])
    }),
  )
})

test('within a cell, text never costs a label of higher priority its place', () => {
  const texts = KINDS.filter((kind) => LABEL_KINDS[kind].from)
  // Badges and tags may stand outside their cells, so what they meet there counts too.
  const inCells = anyLabels.map((labels) => labels.filter(({ kind }) => texts.includes(kind)))
  fc.assert(
    fc.property(inCells, anySize, fc.constantFrom(...texts), (labels, size, first) => {
      const isHigher = ({ kind }) => KINDS.indexOf(kind) < KINDS.indexOf(first)
      const kept = (some) => [...layOutLabels(some, viewOf(size), SCREEN).keys()].filter(isHigher)
      expect(kept(labels)).toEqual(kept(labels.filter(isHigher)))
    }),
  )
})

test('a 21×21 maze on a laptop shows a cost beside a distance or a score, and a marker its number', () => {
  expect(shown(27, 'cost', 'distance 3')).toBe('distance cost')
  expect(shown(27, 'cost', 'score 3', 'costSoFar 2', 'estimate 2')).toBe('score cost')
  expect(shown(27, 'distance 3', 'marker')).toBe('marker distance')
  expect(shown(27, 'step 3', 'marker')).toBe('marker step')
})

test('a marker keeps its size and place, whatever else its cell holds', () => {
  const marker = { kind: 'marker', cell: [0, 0], length: 1 }
  fc.assert(
    fc.property(anyLabels, anySize, (labels, size) => {
      const boxAmong = (others) =>
        layOutLabels([marker, ...others], viewOf(size), SCREEN).get(marker)
      expect(boxAmong(labels)).toEqual(boxAmong([]))
    }),
  )
})

test('a marker shows all its cell’s numbers, and they leave its middle clear', () => {
  const all = ['marker', 'index 3', 'score 2', 'cost', 'costSoFar 2', 'estimate 2']
  expect(shown(48, ...all)).toBe('marker index score cost costSoFar estimate')
  const labels = ['marker', 'step'].map((kind, at) => ({ kind, cell: [0, 0], length: 1 + at }))
  const [, tag] = layOutLabels(labels, viewOf(28), SCREEN).values()
  expect(overlap(tag, { x: 109, y: 109, width: 10, height: 10 })).toBe(false)
})

test('a small cell shows a cost only if it has no number in its middle', () => {
  expect([shown(19, 'cost'), shown(19, 'step 2', 'cost')]).toEqual(['cost', 'step'])
})

test.each([28, 44])(
  'badges on a goal in the screen’s corner keep their size, in sight: %i',
  (size) => {
    const labels = ['marker', 'badge', 'badge'].map((kind) => ({ kind, cell: [4, 4], length: 2.6 }))
    labels[0].length = 1
    const screen = { width: 110 + 5 * size, height: 110 + 5 * size }
    const [, ...badges] = layOutLabels(labels, viewOf(size), screen).values()
    expect(badges.map(({ em }) => em)).toEqual(Array(2).fill(Math.max(10, 0.3 * size)))
    for (const { x, y, width, height } of badges)
      expect(Math.max(x + width, y + height)).toBeLessThanOrEqual(screen.width - 4)
  },
)

test('a cell drops its labels one by one as it shrinks', () => {
  const all = ['estimate 2', 'costSoFar 2', 'cost', 'score 2', 'index 3']
  expect([48, 30, 18, 17].map((size) => shown(size, ...all))).toEqual([
    'index score cost costSoFar estimate',
    'index score cost',
    'index score',
    '',
  ])
})

test('a cell has one number in its middle', () => {
  expect(shown(100, 'distance', 'score', 'step')).toBe('step')
})

test('a badge shows at any zoom, also on a marker', () => {
  for (const size of [0.2, 8, 20, 30, 60])
    expect(shown(size, 'badge 3', 'marker')).toBe('marker badge')
})

test('a marker that another covers looks out from under it', () => {
  const markers = [0, 9].map((x) => ({ kind: 'marker', cell: [x, 0], length: 1 }))
  const [above, below] = layOutLabels(markers, viewOf(0.2), SCREEN).values()
  expect(below.y + below.height).toBeGreaterThan(above.y + above.height + 3)
})

test('a longer number needs a larger cell', () => {
  expect([3, 5].map((digits) => labelFits('step', digits, 20))).toEqual([true, false])
})
