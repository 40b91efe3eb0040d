import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyChange, rollBack } from '../../../common/document/apply.ts'
import { DEFAULT_BUDGET } from '../../../common/document/budget.ts'
import { decodeMaze, encodeMaze, packMaze } from '../../../common/document/change.ts'
import { MazeDocument } from '../../../common/document/document.ts'
import { hasValidCells } from '../../../common/document/edit-schema.ts'
import { readEpoch } from '../../../common/document/encoded-epoch.ts'
import { mazeOfEpoch } from '../../../common/document/epoch.ts'
import { Fold } from '../../../common/document/fold.ts'
import { INSIDE_INK, OUTSIDE_INK, terrainInk, wallInk } from '../../../common/document/ink.ts'
import { paintArea, paintDabs } from '../../../common/document/paint.ts'
import { OUTSIDE, WALL_BELOW_LEFT } from '../../../common/maze/cell.ts'
import { wholeArea } from '../../../common/maze/geometry.ts'
import { blankMaze, copyMaze } from '../../../common/maze/maze.ts'
import { keepsRules } from '../../../common/maze/rules.ts'
import { anyChange, changed } from '../../support/changes.ts'
import { fixture } from '../../support/cli.ts'
import { anyForm } from '../../support/grids.ts'
import { epochAfter, plainFold } from '../../support/history.ts'
import { drawn } from '../../support/mazes.ts'

const withPair = anyForm({ maxSide: 5 }).filter(({ teleporter }) => teleporter !== null)
const place = fc.nat(6)
const ink = fc.constantFrom(
  OUTSIDE_INK,
  INSIDE_INK,
  wallInk(WALL_BELOW_LEFT, true) | terrainInk(3),
  wallInk(WALL_BELOW_LEFT, false),
)
const anyEdit = fc.oneof(
  { weight: 4, arbitrary: anyChange({ keepsPair: true }) },
  {
    weight: 2,
    arbitrary: fc.array(fc.tuple(place, place, ink), { minLength: 1, maxLength: 9 }).map(paintDabs),
  },
  fc.constant(paintArea({ x: 0, y: 0, width: 99, height: 99 }, OUTSIDE_INK)),
  fc.constantFrom(4, 8).map((moves) => ({ type: 'moves', moves })),
  withPair.map((maze) => ({ type: 'replace', maze: packMaze(maze) })),
)

test('any change to a maze of any grid is valid, keeps the rules and the pair, and can be rolled back', () => {
  fc.assert(
    fc.property(withPair, fc.array(anyEdit, { maxLength: 8 }), (first, changes) => {
      let maze = copyMaze(first)
      const steps = changes.map((change) => {
        const applied = applyChange(maze, change)
        maze = applied.after
        expect([hasValidCells(change), keepsRules(maze), maze.teleporter !== null]).toEqual([
          true,
          true,
          true,
        ])
        return applied
      })
      expect(decodeMaze(encodeMaze(maze))).toEqual(maze)
      expect(steps.toReversed().reduce((_, applied) => rollBack(applied), maze)).toEqual(first)
    }),
    { numRuns: 600 },
  )
})

test('concurrent edits converge with T and L intact, also across a change of grid', () => {
  let crossings = 0
  const edits = fc.array(fc.tuple(anyEdit, fc.integer({ min: 1, max: 4 }), fc.nat()), {
    maxLength: 14,
    size: 'max',
  })
  fc.assert(
    fc.property(withPair, edits, (first, made) => {
      const entries = made.map(([action, clock], at) => ({
        tab: `tab-${at}`,
        n: 1,
        gesture: 1,
        time: 0,
        action,
        clock,
        lane: at + 1,
        author: `${at}`,
      }))
      const shuffled = entries.toSorted((a, b) => made[a.lane - 1][2] - made[b.lane - 1][2])
      for (const order of [entries, shuffled]) {
        const fold = new Fold(packMaze(first))
        for (const entry of order) {
          fold.update([entry])
          expect([keepsRules(fold.maze), fold.maze.teleporter !== null]).toEqual([true, true])
        }
        expect(fold.maze).toEqual(plainFold(first, entries))
      }
      if (plainFold(first, entries).grid !== first.grid) crossings++
    }),
    { numRuns: 250 },
  )
  expect(crossings).toBeGreaterThan(40)
})

test('only its own inks take a cell out of the maze or bring it in, and no marker goes out', () => {
  const maze = drawn('ST. .LG')
  const cut = changed(
    maze,
    paintArea(wholeArea(maze), OUTSIDE_INK),
    paintArea(wholeArea(maze), terrainInk(5)),
  )
  expect([...cut.cells]).toEqual([5, 1, OUTSIDE, OUTSIDE, 1, 5])
  expect([...changed(cut, paintArea(wholeArea(maze), INSIDE_INK)).cells]).toEqual([
    5, 1, 1, 1, 1, 5,
  ])
  expect(changed(cut, { type: 'place', start: [2, 0] }).cells[2]).toBe(1)
})

test.each([
  [
    'a round maze of another width',
    { ...blankMaze('thin', 6, 2), grid: 'round', width: 4, height: 3 },
  ],
  ['8 moves on hexagons', { ...blankMaze('thin', 3, 3, 'hexagon'), moves: 8 }],
  ["a hexagon's wall on a square", { ...drawn('.. ..'), cells: Uint8Array.of(1, 65, 1, 1) }],
  [
    "a hexagon's wall inside a square maze",
    { ...drawn('... ... ...'), cells: Uint8Array.of(1, 1, 1, 1, 65, 1, 1, 1, 1) },
  ],
  ['a start outside the maze', { ...drawn('.. ..'), cells: Uint8Array.of(OUTSIDE, 1, 1, 1) }],
  [
    'a cell that a ring lacks',
    { ...blankMaze('thin', 6, 2, 'round'), cells: new Uint8Array(12).fill(1) },
  ],
])('a replace with %s is refused', (_, maze) => {
  expect(hasValidCells({ type: 'replace', maze: packMaze(maze) })).toBe(false)
})

test('a resize never makes more cells than it names and is weighed by', () => {
  const round = blankMaze('thin', 2, 3, 'round')
  const ringsAfter = (width, height) => changed(round, { type: 'resize', width, height }).height
  expect([ringsAfter(2, 512), ringsAfter(24, 5)]).toEqual([3, 5])
})

test('a history goes on from format 1 into format 2, and an undo crosses back', () => {
  const stored = readFileSync(fixture('document-format-1.bin'))
  const round = blankMaze('thin', 2, 4, 'round')
  const appended = (encoded, lane, n, action) => {
    const epoch = new MazeDocument()
    epoch.merge([encoded])
    const edit = { tab: 'tab-of-now', n, gesture: n, time: 0, clock: 1000 + n, action }
    epoch.append([{ lane, author: 'now', edits: [edit] }])
    return epoch.encode()
  }
  const first = appended(stored, 901, 1, { type: 'replace', maze: packMaze(round) })
  const second = epochAfter([first], DEFAULT_BUDGET.tail)
  expect(
    [first, second].map((epoch) => [readEpoch(epoch).base.format, mazeOfEpoch(epoch)]),
  ).toEqual([
    [1, round],
    [2, round],
  ])
  expect(mazeOfEpoch(appended(second, 902, 2, { type: 'undo', gesture: 1 }))).toEqual(
    mazeOfEpoch(stored),
  )
})
