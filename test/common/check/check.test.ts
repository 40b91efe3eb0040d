import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { checkPath, checkPrintout } from '../../../common/check/check.ts'
import { COMBINATIONS, describeConventions } from '../../../common/check/conventions.ts'
import { readPrintout } from '../../../common/check/read.ts'
import { withoutCorrection } from '../../../common/check/wrong-turn.ts'
import { WALL_RIGHT } from '../../../common/maze/cell.ts'
import { pointOf } from '../../../common/maze/geometry.ts'
import { runSearch } from '../../../common/search/run.ts'
import { findRoute, stepNumber } from '../../../common/solve/route.ts'
import { anyMaze, drawn } from '../../support/mazes.ts'

const JUMP = 'ST#LG ..#..'

describe('the verdict', () => {
  test('on any legal route gives its cells, its numbers and its extra cost', () => {
    let longer = 0
    fc.assert(
      fc.property(anyMaze(), fc.boolean(), (maze, asPairs) => {
        const { route } = runSearch(maze, 'dfs')
        if (!route) return
        const listed = [...route.cells].map((cell) => (asPairs ? pointOf(maze, cell) : cell))
        const extra = route.cost - findRoute(maze).cost
        if (extra > 0) longer++
        expect(checkPath(maze, JSON.stringify(listed))).toMatchObject({
          verdict: extra > 0 ? { kind: 'longer', extra } : { kind: 'shortest' },
          cells: route.cells,
          numbers: route.cells.map((_, at) => stepNumber(route, at)),
          notes: extra > 0 ? [expect.stringMatching(/^The first wrong turn/)] : [],
        })
      }),
      { numRuns: 1000 },
    )
    expect(longer).toBeGreaterThan(50)
  })

  test.each([
    ['... ...', 'DRR', 'A shortest path: 3 steps.'],
    [
      '... ...',
      'DRURD',
      'Legal, but 2 steps longer: it has 5 steps, and the shortest has 3 steps.',
    ],
    [
      'S9G ...',
      'RR',
      'Legal, but 6 longer in cost: it has 2 steps, cost 10, and the shortest has 4 steps.',
    ],
    ['... ...', '0 1', 'Stops short: legal for 1 step, but (1,0) is not a goal.'],
    ['... ...', '(0,0)', 'Stops short: legal for 0 steps, but (0,0) is not a goal.'],
    [
      '... ...',
      '(2,0) (2,1)',
      'Illegal at its first cell: it begins at (2,0), but the start is (0,0).',
    ],
    ['#.. ...', 'RRD', 'Illegal at its first cell: (0,0) is a wall.'],
    ['... ...', 'RU', 'Illegal at step 2: (1,-1) is outside the 3×2 maze.'],
    ['... ...', '(0,0) (0,1) (-1,1)', 'Illegal at step 2: (-1,1) is outside the 3×2 maze.'],
    ['..# ...', '0 1 2 5', 'Illegal at step 2: (2,0) is a wall.'],
    ['... ...', '0 1 5', 'Illegal at step 2: (1,0) to (2,1) is a diagonal move.'],
    ['... ...', '0 1 2 3', 'Illegal at step 3: (0,1) is not next to (2,0).'],
    ['... ...', '0 1 1', 'Illegal at step 2: (1,0) is listed twice in a row.'],
    ['... ...', 'RRDL', 'Illegal at step 4: the walk has already ended at the goal (2,1).'],
    [
      JUMP,
      '0 1 6',
      'Illegal at step 2: (1,0) is the teleporter, so its landing must come next, not (1,1).',
    ],
    [
      'SL#TG #####',
      '0 1 3 4',
      'Illegal at step 2: (3,0) is not next to (1,0), and the jump goes only from T to L.',
    ],
  ])('in %s on %s is: %s', (text, path, sentence) => {
    expect(checkPath(drawn(text), path).sentence).toBe(sentence)
  })

  test('names a thin wall', () => {
    const maze = drawn('.. ..')
    maze.cells[0] |= WALL_RIGHT
    expect(checkPath(maze, 'R').verdict).toEqual({
      kind: 'illegal',
      offence: 'thin-wall',
      step: 1,
      to: [1, 0],
    })
  })

  test.each(['0 1 3 4', '0 3 4', 'RR'])('takes the jump in %s', (path) => {
    const { cells, numbers, verdict } = checkPath(drawn(JUMP), path)
    expect([[...cells], [...numbers], verdict.kind]).toEqual([
      [0, 1, 3, 4],
      [0, 1, 1, 2],
      'shortest',
    ])
  })

  test('leaves an illegal path whole, to be drawn', () => {
    const { cells, numbers, legalCells } = checkPath(drawn('..# ...'), '0 1 2 99 5')
    expect([[...cells], [...numbers], legalCells]).toEqual([[0, 1, 2, 5], [0, 1, 2, 4], 2])
  })

  test('comes with a note where there is no route', () => {
    expect(checkPath(drawn('.# #.'), '[]').notes).toEqual([
      'This maze has no route: the goal cannot be reached.',
    ])
  })
})

describe('another convention', () => {
  const maze = drawn('S... ###. ###G')
  const subsets = ['reversed', 'from-one', 'swapped'].reduce(
    (sets, one) => sets.flatMap((set) => [set, [...set, one]]),
    [[]],
  )

  test.each(subsets.map((set) => [set]))('%j is noticed in pairs and in indices', (conventions) => {
    const has = (one) => conventions.includes(one)
    const points = [...findRoute(maze).cells].map((cell) => pointOf(maze, cell))
    if (has('reversed')) points.reverse()
    const base = Number(has('from-one'))
    const pairs = points.map(([x, y]) =>
      has('swapped') ? [y + base, x + base] : [x + base, y + base],
    )
    const indices = points.map(([x, y]) => base + (has('swapped') ? x * 3 + y : y * 4 + x))
    for (const path of [pairs, indices]) {
      expect(checkPath(maze, JSON.stringify(path))).toMatchObject({
        conventions,
        verdict: { kind: 'shortest' },
      })
    }
  })

  test.each([
    ['UULLL', 'shortest', 'The path is reversed, and was read that way.'],
    [
      '(1,1) (1,2) (1,3)',
      'stops-short',
      'The path counts from 1 and swaps x and y, and was read that way.',
    ],
    ['DDRRR', 'illegal', 'If the path is reversed, it is a shortest path.'],
    ['(0,0) (0,1) (0,2)', 'illegal', 'If the path swaps x and y, it is legal.'],
    ['1 2 3 7 11', 'shortest', 'The path leaves out the start, and was read that way.'],
  ])('in %s gives %s and a note', (path, kind, note) => {
    expect(checkPath(maze, path)).toMatchObject({ verdict: { kind }, notes: [note] })
  })

  test('does not excuse one step through a wall whose mirror image is open', () => {
    expect(checkPath(drawn('.#. ... ...'), '(0,0) (1,0) (2,0) (2,1) (2,2)')).toMatchObject({
      verdict: { kind: 'illegal', step: 1 },
      notes: ['If the path swaps x and y, it is a shortest path.'],
    })
  })
})

describe('a mistake under another convention', () => {
  const maze = drawn('S.... ####. ...#. ..G..')

  test.each([
    ['(0,0) (0,1) (0,2) (0,3) (0,4) (1,4) (2,4) (2,3) (2,2) (3,2)', ['swapped'], 7],
    ['(1,1) (2,1) (3,1) (4,1) (5,1) (5,2) (5,3) (4,3) (3,3) (3,4)', ['from-one'], 7],
    ['1 2 3 4 9 14 13 12 17', ['no-start'], 7],
    ['URRUULLLL', ['reversed'], 7],
  ])('in %s is blamed on its own step', (path, conventions, step) => {
    expect(checkPath(maze, path)).toMatchObject({ conventions, verdict: { offence: 'wall', step } })
  })
})

describe('given conventions', () => {
  const maze = drawn('S... ###. ###G')

  test('are the only ones tried', () => {
    const printout = readPrintout(maze, '(0,1) (0,2) (0,3) (1,3) (2,3)')
    const passing = COMBINATIONS.filter(
      (conventions) => checkPrintout(maze, printout, { conventions }).verdict.kind === 'shortest',
    )
    expect(passing.map(describeConventions)).toEqual(['swaps x and y and leaves out the start'])
  })

  test.each(['RRRDD', 'S***\n###*\n###G'])('do no harm to %j where they cannot apply', (text) => {
    expect(checkPath(maze, text, { conventions: ['swapped', 'no-start'] })).toMatchObject({
      verdict: { kind: 'shortest' },
      conventions: [],
    })
  })

  test('settle letters that are both compass points and keys', () => {
    const column = drawn('G. .. S.')
    expect(checkPath(column, 'ww')).toMatchObject({ conventions: ['wasd'], steps: 2 })
    expect(checkPath(column, 'ww', { conventions: [] }).verdict.kind).toBe('illegal')
    expect(checkPath(drawn('G.S ...'), 'ww')).toMatchObject({ conventions: [], steps: 2 })
  })
})

describe('the first wrong turn', () => {
  test('is not where the path leaves the solver’s own route', () => {
    const check = checkPath(drawn('... ... ...'), 'DRURDD')
    expect(check).toMatchObject({
      wrongTurn: 3,
      corrected: Int32Array.of(0, 3, 4, 5, 8),
      notes: [
        'The first wrong turn is step 3, from (1,1) to (1,0). A shortest path goes to (2,1).',
      ],
    })
    expect(withoutCorrection(check)).toMatchObject({ wrongTurn: null, corrected: null, notes: [] })
    const notes = [...check.notes, 'Another note.']
    expect(withoutCorrection({ ...check, notes }).notes).toEqual(['Another note.'])
  })

  test('is the first cell from which the least cost is out of reach', () => {
    let longer = 0
    fc.assert(
      fc.property(anyMaze(), (maze) => {
        const { route } = runSearch(maze, 'dfs')
        if (!route) return
        const { cells, wrongTurn, corrected } = checkPath(maze, JSON.stringify([...route.cells]))
        expect(wrongTurn === null).toBe(route.cost === findRoute(maze).cost)
        if (wrongTurn === null) return
        longer++
        expect(corrected.slice(0, wrongTurn)).toEqual(cells.slice(0, wrongTurn))
        expect(checkPath(maze, corrected.join(), { conventions: [] }).verdict.kind).toBe('shortest')
        const { cost } = checkPath(maze, cells.slice(0, wrongTurn + 1).join(), { conventions: [] })
        const rest = findRoute({ ...maze, start: cells[wrongTurn] })
        expect(cost + rest.cost).toBeGreaterThan(findRoute(maze).cost)
      }),
      { numRuns: 500 },
    )
    expect(longer).toBeGreaterThan(20)
  })
})
