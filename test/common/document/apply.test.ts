import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { applyChange, rollBack, tryChange } from '../../../common/document/apply.ts'
import { packMaze } from '../../../common/document/change.ts'
import { cellInk, terrainInk } from '../../../common/document/ink.ts'
import { paintArea } from '../../../common/document/paint.ts'
import { SOLID, THIN_WALLS } from '../../../common/maze/cell.ts'
import { areaHolds, pointOf } from '../../../common/maze/geometry.ts'
import { copyMaze } from '../../../common/maze/maze.ts'
import { anyChange, changed } from '../../support/changes.ts'
import { anyMaze, drawing, drawn, expectLawful } from '../../support/mazes.ts'

const EVERYWHERE = { x: 0, y: 0, width: 9, height: 9 }
const place = (markers) => ({ type: 'place', ...markers })

describe('painting', () => {
  test('skips T and L but covers the start and the goal', () => {
    const after = changed(drawn('ST. L.G'), paintArea(EVERYWHERE, terrainInk(SOLID)))
    expect([...after.cells]).toEqual([0, 1, 0, 1, 0, 0])
  })

  test('puts thin walls beside T and L, and none on the border', () => {
    const after = changed(drawn('TL ..'), paintArea(EVERYWHERE, cellInk(2 | THIN_WALLS)))
    expect([...after.cells]).toEqual([1 + 48, 1 + 32, 2 + 16, 2])
  })
})

describe('placing', () => {
  test.each([
    ['T on L is refused', 'ST. L.G', { teleporter: [0, 1] }, 'ST. L.G'],
    ['L on T is refused', 'ST. L.G', { landing: [1, 0] }, 'ST. L.G'],
    ['T and L at once trades them', 'ST. L.G', { teleporter: [0, 1], landing: [1, 0] }, 'SL. T.G'],
    ['T alone creates L', 'S... ...G', { teleporter: [1, 0] }, 'ST.. ..LG'],
    ['L alone creates T', 'S... ...G', { landing: [1, 0] }, 'SL.. ..TG'],
    ['T in the centre creates L beside it', 'S.. ... ..G', { teleporter: [1, 1] }, 'SL. .T. ..G'],
    ['a marker outside brings it inside', 'S.. ..G', { start: [7, 0] }, '..S ..G'],
    ['goals adds and removes', 'S.. ..G', { addGoals: [[1, 0]], removeGoals: [[2, 1]] }, 'SG. ...'],
    ['no goal at all is refused', 'S.. ..G', { removeGoals: [[2, 1]] }, 'S.. ..G'],
  ])('%s', (_name, before, markers, after) => {
    expect(drawing(changed(drawn(before), place(markers)))).toBe(after)
  })

  test('T on a wall clears that wall for good', () => {
    const there = place({ teleporter: [2, 0] })
    const back = place({ teleporter: [1, 0] })
    expect(drawing(changed(drawn('ST# L#G'), there, back))).toBe('ST. L#G')
  })

  test('T and L on one cell, where there is no pair, creates none', () => {
    const both = place({ teleporter: [1, 0], landing: [1, 0] })
    expect(changed(drawn('S.. ..G'), both).teleporter).toBeNull()
  })
})

test('the pair goes by its own command, or with the whole maze', () => {
  const other = drawn('S# .G', { title: 'Other' })
  expect(drawing(changed(drawn('ST LG'), { type: 'remove-teleporter' }))).toBe('S. .G')
  expect(changed(drawn('ST. L.G'), { type: 'replace', maze: packMaze(other) })).toEqual(other)
})

describe('any sequence of changes', () => {
  const anyChanges = (options) => fc.array(anyChange(options), { maxLength: 12 })

  test('keeps the maze lawful', () => {
    fc.assert(
      fc.property(anyMaze(), anyChanges(), (first, changes) => {
        let maze = first
        for (const change of changes) {
          maze = changed(maze, change)
          expectLawful(maze)
        }
      }),
    )
  })

  test('keeps T and L, unless it removes them or replaces the maze', () => {
    const withPair = anyMaze().filter((maze) => maze.teleporter !== null)
    fc.assert(
      fc.property(withPair, anyChanges({ keepsPair: true }), (first, changes) => {
        let maze = first
        for (const change of changes) {
          maze = changed(maze, change)
          expect(maze.teleporter).not.toBeNull()
        }
      }),
    )
  })

  test('is reverted exactly, step by step', () => {
    fc.assert(
      fc.property(anyMaze(), anyChanges(), (first, changes) => {
        let maze = copyMaze(first)
        const history = changes.map((change) => {
          const expected = copyMaze(maze)
          const applied = applyChange(maze, change)
          maze = applied.after
          return { expected, applied }
        })
        for (const { expected, applied } of history.reverse()) {
          expect(rollBack(applied)).toEqual(expected)
        }
      }),
    )
  })
})

test('a change names an area that holds every cell it altered', () => {
  fc.assert(
    fc.property(anyMaze(), anyChange(), (maze, change) => {
      const { after, area } = applyChange(copyMaze(maze), change)
      const altered = [...after.cells.keys()].filter((i) => after.cells[i] !== maze.cells[i])
      expect(altered.filter((i) => !area || !areaHolds(area, pointOf(after, i)))).toEqual([])
    }),
  )
})

test('trying a change shows its result and leaves no trace, even if the look throws', () => {
  const maze = drawn('S... .... ...G')
  const wall = paintArea({ x: 1, y: 0, width: 1, height: 1 }, terrainInk(SOLID))
  const fail = () => {
    throw new Error('Looked away')
  }
  expect(tryChange(maze, wall, drawing)).toBe('S#.. .... ...G')
  expect(() => tryChange(maze, wall, fail)).toThrow('Looked away')
  expect(drawing(maze)).toBe('S... .... ...G')
})
