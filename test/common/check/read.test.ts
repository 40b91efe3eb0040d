import fc from 'fast-check'
import { expect, test } from 'vitest'
import { checkPath } from '../../../common/check/check.ts'
import { attempt } from '../../../common/outcome.ts'
import { drawn } from '../../support/mazes.ts'
import { samplePrintouts } from './printouts.ts'

const maze = drawn('S..# ##.G')
const points = [
  [0, 0],
  [1, 0],
  [2, 0],
  [2, 1],
  [3, 1],
]
const each = (write, between) => points.map(([x, y], step) => write(x, y, step)).join(between)

test.each([
  '[0, 1, 2, 6, 7]',
  '0 1 2 6 7',
  '0\r\n1\r\n2\r\n6\r\n7\r\n',
  '0->1->2->6->7',
  '0-1-2-6-7',
  '0 1 2\n6 7',
  '0 → 1 → 2 → 6 → 7.',
  '[np.int64(0), np.int64(1), np.int64(2), np.int64(6), np.int64(7)]',
  'deque([0, 1, 2, 6, 7])',
  '\ufeffPath: 0, 1, 2, 6, 7',
  'Path length: 4\nVisited: 0 1 2 3 4 5 6 7\nShortest path (4 steps): 0 1 2 6 7\nDone in 0.2 s',
  'We found a path\n0 1 2 6 7\n4 steps',
  '# by Ana\nMaze:\n0 0 0 1\n1 1 0 0\nPath:\n0 1 2 6 7\nCost = 4',
  'Cost: 4, path: 0 1 2 6 7',
  'Path: [0, 1, 2, 6, 7], length=4',
  'RRDR (4 steps)',
  'Time: 3 ms\nStart: (0,0)\nGoal: (3,1)\n0 1 2 6 7',
  '[0, 1, 2, 6, 7]\nNone',
  'right(2) down(1) right(1)',
  '0 0 1 0 2 0 2 1 3 1',
  each((x, y) => `${x}.000e+00 ${y}.000e+00`, '\n'),
  each((x, y) => `(${x},${y})`, ' '),
  `path = [${each((x, y) => `(${x}, ${y})`, ', ')}]`,
  `Route from (0,0) to (3,1): ${each((x, y) => `(${x}, ${y})`, ' -> ')}`,
  each((x, y) => `${x},${y}`, '\n'),
  each((x, y) => `${x},${y}`, ' '),
  each((x, y) => `${x} ${y}`, ', '),
  each((x, y) => `${x}, ${y}`, ' => '),
  each((x, y) => `"${x}.0";"${y}.0"`, '\n'),
  each((x, y) => `(${x},${y})`, ' right '),
  each((x, y) => `x=${x} y=${y}`, '\n'),
  each((x, y) => `java.awt.Point[x=${x},y=${y}]`, ', '),
  each((x, y) => `Cell(row=${y}, col=${x})`, '\n'),
  each((x, y, step) => `Step ${step}: (${x}, ${y})`, '\n'),
  each((x, y, step) => `${step + 1}. ${x},${y}`, '\n'),
  each((x, y, step) => `${step}\t${x}\t${y}`, '\n'),
  each((x, y) => `Visit: (${x}, ${y})`, '\n'),
  each((x, y) => `Move to (${x}, ${y})`, '\n'),
  `x,y\n${each((x, y) => `${x},${y}`, '\n')}`,
  `step,row,col\n${each((x, y, step) => `${step},${y},${x}`, '\n')}`,
  `[${each((x, y) => `[${x} ${y}]`, '\n ')}]`,
  JSON.stringify(points, null, 2),
  JSON.stringify({ start: [0, 0], path: points, warnings: ['1 2'] }),
  JSON.stringify({ path: points.map(([x, y], step) => ({ step, y, x })) }, null, 1),
  "{'cost': 4, 'moves': 'RRDR'}",
  'RRDR',
  'eese',
  "['R', 'R', 'D', 'R']",
  'Right, right, DOWN, east',
  'right -> right -> down -> right',
  'R > R > D > R',
  '1. right\n2. right\n3. down\n4. right',
  '[Direction.RIGHT, Direction.RIGHT, Direction.DOWN, Direction.RIGHT]',
  'R2 D1 R1',
  '2RDR',
  '→→↓→',
  '>>v>',
  '4\nRRDR',
  'RRDR\n4',
  '4\nright\nright\ndown\nright\n12',
  '4\nR2 D1 R1',
  '5\n0 1 2 6 7',
  '0 1 2 6 7\n4',
  '4\n9\n0 1 2 6 7\n4',
  '5\n0 1 2\n6 7',
  `5\n${each((x, y) => `${x} ${y}`, '\n')}`,
  `${each((x, y) => `${x} ${y}`, '\n')}\n4`,
  `${each((x, y) => `(${x}, ${y})`, '\n')}\n9`,
  '4 RRDR',
  'RRDR 4',
  '4 R R D R',
  'right right down right 4',
  '2 right down right',
  '0 1 2 6 7 (4)',
  '(0) (1) (2) (6) (7)',
  '0 1 2 6 7 Length: 4',
  'Length:\n4\n0 1 2 6 7',
  '4 [0, 1, 2, 6, 7]',
  '(4, [0, 1, 2, 6, 7])',
  `([${each((x, y) => `(${x}, ${y})`, ', ')}], 4)`,
  'The shortest path is 0 1 2 6 7 with length 4',
  'The shortest path from 0 to 7 is 0 -> 1 -> 2 -> 6 -> 7, which takes 4 steps.',
  'The path from (0, 0) to (3, 1) has length 4 and is RRDR',
  'Length 4, path [0, 1, 2, 6, 7]',
  'Length: 4, path [0, 1, 2, 6, 7]',
  'Found a path of 4 steps 0 1 2 6 7 in 0.2 s',
  'The path is 0 1 2 6 7, cost: 4',
  'Path: 0, 1, 2, 6, 7, 4 steps',
  'Path: 0, 1, 2, 6, 7 steps: 4',
  'Path: RRDR (cost 4, 7 nodes expanded)',
  'Path 1: 0 1 2 6 7',
  '0 1 2 6 7 is the shortest path',
  'Finding a path (0,0) -> (3,1)\n0 1 2 6 7',
  each((x, y, step) => `(${x},${y}) cost ${step}`, '\n'),
  '\x1b[2J\x1b[1;32mPath:\x1b[0m \x1b[38;5;21m0\x1b(B\x1b[m 1 2 6 7\x1b[K',
  '[1] 0 1 2\n[4] 6 7',
  'Out[3]: array([0, 1, 2, 6, 7], dtype=int32)',
  '[INFO] 0 1 2 6 7',
  'INFO:root:[0, 1, 2, 6, 7]',
  'Path: d, d, s, d',
  'DDSD',
  '[DIR_RIGHT, DIR_RIGHT, DIR_DOWN, DIR_RIGHT]',
  '[<Move.RIGHT: (0, 1)>, <Move.RIGHT: (0, 1)>, <Move.DOWN: (1, 0)>, <Move.RIGHT: (0, 1)>]',
  'MoveRight MoveRight MoveDown MoveRight',
  'Dir::East Dir::East Dir::South Dir::East',
  '{(3, 1): (2, 1), (2, 1): (2, 0), (2, 0): (1, 0), (1, 0): (0, 0), (0, 0): None}',
  'came_from = {(0, 0): None, (1, 0): (0, 0),\n (2, 0): (1, 0), (2, 1): (2, 0), (3, 1): (2, 1)}',
  '{0=-1, 1=0, 2=1, 6=2, 7=6}',
  '{"0": 1, "1": 2, "2": 6, "6": 7}',
  '(0,0) -> (1,0)\n(1,0) -> (2,0)\n(2,0) -> (2,1)\n(2,1) -> (3,1)',
  'Move from (0,0) to (1,0)\nMove from (1,0) to (2,0)\nMove from (2,0) to (2,1)\nMove from (2,1) to (3,1)',
  `[${each((x, y, step) => `Node(x=${x}, y=${y}, cost=${step})`, ', ')}]`,
  each((x, y, step) => `Node{row=${y}, col=${x}, f=${step}.5, open=true, name='a'}`, '\n'),
  `[${each((x, y, step) => `Node(pos=(${x}, ${y}), g=${step}, parent=None)`, ', ')}]`,
  JSON.stringify(points.map((pos, step) => ({ pos, cost: step }))),
  `[${each((x, y, step) => `(${x}, ${y}, ${step})`, ', ')}]`,
  each((x, y) => `row ${y} col ${x}`, '\n'),
  each((x, y) => `Row: ${y}, Column: ${x}`, '\n'),
  each((x, y) => `Walking through (${x}, ${y})`, '\n'),
  `${each((x, y) => `(${x}, ${y})`, ' -> ')} -> Finished!`,
  `Start -> ${each((x, y) => `(${x}, ${y})`, ' -> ')} -> Exit reached`,
  `${each((x, y) => `(${x}, ${y})`, '\n')}\nGoal reached at (3, 1)`,
  '(0,0)\n(1,0)\n(2,0)\n(2,1)\nReached the goal at (3,1)',
  '0 1 2 (corner) 6 7 ✓',
  'right\nright\nTurning a corner\ndown\nright\nDone',
  'Path: 0\n1\n2\n6\n7',
  'The path is right\nright\ndown\nright',
  `The path is ${JSON.stringify(points, null, 2)}`,
  'A* search\nThe path was RRDR',
  '4 x 2\n0 1 2 6 7\nUnreachable cells: 0',
  '4\nThe path is RRDR',
  `Size: 4\nGoal reached via ${each((x, y) => `(${x},${y})`, ' ')}`,
  '5 nodes explored\n0 1 2 6 7',
  'No path from here, going back\nPath: 0 1 2 6 7',
  'S..#\n##.G\nRRDR',
  '4 2\n0 0 0 1\n1 1 0 0\n0 1 2 6 7',
  ' 0123\n0S  #\n1## G\nBFS:EESE',
  `0,0,0,1\n1,1,0,0\n${each((x, y) => `${x},${y}`, '\n')}`,
])('reads %j', (text) => {
  const { cells, verdict, conventions } = checkPath(maze, text)
  expect([[...cells], verdict.kind, conventions]).toEqual([[0, 1, 2, 6, 7], 'shortest', []])
})

test.each(['4\n0\n1\n2\n6\n7', '0\n1\n2\n6\n7\n4'])('finds the length in the column %j', (text) => {
  expect(checkPath(maze, text)).toMatchObject({
    verdict: { kind: 'shortest' },
    notes: ["The number 4 was read as the path's length, not as a cell."],
  })
})

test.each(['1\n0\n1\n2\n6\n7', '4 0 1 2 6 7', '0\n1\n2\n6\n7\n6', '-1\n0\n1\n2\n6\n7'])(
  'does not excuse a stray cell in %j as a length',
  (text) => expect(checkPath(maze, text).verdict.kind).toBe('illegal'),
)

test('tells a repeated cell from two steps that share one', () => {
  const square = drawn('.. ..')
  expect(checkPath(square, '(0,0) (1,0) (1,0) (1,1)').verdict.offence).toBe('repeat')
  expect(checkPath(square, '(0,0) -> (1,0)\n(1,0) -> (1,1)').verdict.kind).toBe('shortest')
})

test('keeps the last cell of a wrapped list, even if it equals the length', () => {
  expect(checkPath(drawn('S.....G #######'), '0 1 2\n3 4 5\n6').verdict.kind).toBe('shortest')
})

test('reads UTF-16, as PowerShell writes it', () => {
  const bytes = Buffer.from('\ufeff\x1b[32m0 1 2 6 7\x1b[0m\r\n', 'utf16le')
  expect(checkPath(maze, bytes).verdict.kind).toBe('shortest')
})

test.each([
  '[]',
  '{"path":[]}',
  '{"path": null}',
  '{"found": false}',
  'None',
  'null',
  '-1',
  'NO',
  'Path: -1',
  'Path: []',
  '4 2\nPath: []',
  '0\nNone',
  '[]\nVisiting (0,0)\nVisiting (1,0)',
  'Shortest distance: inf',
  'The length of the shortest path is -1',
  'No path found.\nTime: 3',
  'No route',
  'NO_PATH',
  'No path from (0, 0) to (3, 1) after 12 steps',
  'There is no solution to this maze.',
  'Goal (3, 1) is unreachable',
  'IMPOSSIBLE',
  'Path not found',
  "A path doesn't exist",
  'Could not find a path',
  'The exit cannot be reached',
  'Maze is not solved...',
  "Sorry, I couldn't find the exit",
  'Optional.empty',
  'Dead end',
  'Start: (0,0)\nGoal: (3,1)\nNo path',
  '(0,0) (1,0) (2,0)\nNo path',
  'S**#\n##.G\nNo path',
])('takes %j to say that there is no path', (text) => {
  expect(checkPath(maze, text).sentence).toBe(
    'Stops short: it gives no path, but the maze has a route.',
  )
  expect(checkPath(drawn('S..# ###G'), text).verdict.kind).toBe('shortest')
})

test.each([
  '(0,0)\n(1,0)\nTeleported!\n(3,0)\n(4,0)',
  '(0,0)\n(1,0)\nTeleported from (1,0) to (3,0)\n(3,0)\n(4,0)',
  '(0,0)\n(1,0)\nTeleported to (3,0)\n(4,0)',
  '(0,0) -> (1,0) -> takes the portal -> (3,0) -> (4,0)',
  '0 1 (teleport) 3 4',
  'right\nWhoosh!\nright',
])('reads past the remark on a jump in %j', (text) => {
  expect([...checkPath(drawn('ST#LG ..#..'), text).cells]).toEqual([0, 1, 3, 4])
})

test.each([
  'visit 0 0\nvisit 1 0\nvisit 2 0\n',
  'Visiting (0, 0)\nQueue: [(1, 0)]\nVisiting (1, 0)\nQueue: [(2, 0)]\nVisiting (2, 0)\n',
  'expanded: 0\nexpanded: 1\nexpanded: 2\nNodes expanded: 3\n',
  'dequeue (0,0)\nenqueue (1,0)\ndequeue (1,0)\nenqueue (2,0)\ndequeue (2,0)\n',
  'Visiting (0,0) at distance 0\nVisiting (1,0) from (0,0)\nVisiting (2,0) from (1,0)\n',
  'Visited: [(0, 0), (1, 0), (2, 0)]\n',
  'Visited: [0,\n 1,\n 2]\n',
  'Explored order: 0 1 2\n',
  'Cells visited:\n0 1 2\n\n',
])('keeps the log %j apart from the answer', (log) => {
  for (const [answer, kind] of [
    ['0 1 2 6 7', 'shortest'],
    ['RRDR', 'shortest'],
    ['S**#\n##*G', 'shortest'],
    ['0 1', 'stops-short'],
    ['No path', 'stops-short'],
  ]) {
    const { visited, verdict } = checkPath(maze, log + answer)
    expect([answer, [...visited], verdict.kind]).toEqual([answer, [0, 1, 2], kind])
  }
})

test.each([
  '{"visited": [0, 1, 2], "path": [0, 1, 2, 6, 7]}',
  'Path: [0, 1, 2, 6, 7], visited: [0, 1, 2]',
  'visit 1 1\nvisit 1 2\nvisit 1 3\nPath: (1,1) (1,2) (1,3) (2,3) (2,4)',
  'visit 0 0\nvisit 0 1\nvisit 0 2\nNo path',
])('numbers the log in %j as the program does', (text) => {
  expect([...checkPath(maze, text).visited]).toEqual([0, 1, 2])
})

test.each(['Expanded: 5\n0 1 2 6 7', 'Visited 5 cells\n0 1 2 6 7', 'Visit: (0,0)\nVisit: (1,0)'])(
  'finds no log in %j',
  (text) => expect(checkPath(maze, text).visited).toBeNull(),
)

const PARENTS = '{0: None, 1: 0, 2: 1, 6: 2, 7: 6}'

test.each([
  ['Trying path: 0 1 2 6 7\nFinal path: 0 1 2', 'stops-short'],
  ['Current path: 0 1 0 1 2 6 7\nShortest path: 0 1 2 6 7', 'shortest'],
  ['Best path: 0 1 0 1 2 6 7\nFinal path: 0 1 2 6 7', 'shortest'],
  ['Best path: [0, 1, 0, 1, 2, 6, 7]\nBest path: [0, 1, 2, 6, 7]', 'shortest'],
  [`${PARENTS}\n[]`, 'stops-short'],
  [`Parents: ${PARENTS}\n[7]`, 'illegal'],
  [`${PARENTS}\n[0, 1, 2, 6, 7]`, 'shortest'],
  [`${PARENTS}\n4`, 'shortest'],
  ['[[0, 0, 0, 1], [1, 1, 0, 0]]\n(0,0) (1,0) (2,0) (2,1) (3,1)', 'shortest'],
  ['[0, 1, 2, 6, 7]\n[0, 1, 2]', 'stops-short'],
  ['Current: 0\nCurrent: 1\nCurrent: 2\nCurrent: 3\nCurrent: 6\nCurrent: 7\n0 1 2 6 7', 'shortest'],
  [
    'Current: 0\nCurrent: 1\nCurrent: 2\nCurrent: 6\nCurrent: 7\nThere is no way out!',
    'stops-short',
  ],
  ['path: [(0,0)]\npath: [(0,0), (1,0)]\n[(0,0), (1,0), (2,0), (2,1), (3,1)]', 'shortest'],
  ['path: [(0,0)]\npath: [(0,0), (1,0), (2,0), (2,1), (3,1)]', 'shortest'],
  ['path: [(0,0)]\npath: [(0,0), (1,0), (2,0), (2,1), (3,1)]\nNo path', 'stops-short'],
  ['4 2\n(0,0) (1,0) (2,0) (2,1) (3,1)', 'shortest'],
])('judges the answer in %j, and not what was printed on the way', (text, kind) => {
  expect(checkPath(maze, text).verdict.kind).toBe(kind)
})

test('takes the order of a pair from its label', () => {
  const text = 'Path (row, col): (0,0) (1,0) (1,1) (1,2) (2,2)'
  expect([...checkPath(drawn('.#. ... ...'), text).cells]).toEqual([0, 3, 4, 5, 8])
})

test('says so if a labelled path is followed by "No path"', () => {
  expect(checkPath(maze, 'Path: 0 1 2 6 7\nNo path found').notes).toEqual([
    'Line 2 says that there is no path, but the path before it was judged.',
  ])
})

test('says which of two paths it read', () => {
  expect(checkPath(maze, 'BFS: 0 1 2 6 7\nDFS: 0 1').notes).toEqual([
    'The path was read from line 1, not from line 2.',
  ])
})

test.each([
  ['', /^There is no path here/],
  ['hello', /^Line 1, column 1: "hello" is not part of a path/],
  ['(0,0) (1,O)', /^Line 1, column 10: "O" is not part/],
  ['0 1 2.5', /^Line 1, column 5: "2.5" is not part/],
  ['right\nrihgt\ndown', /^Line 2, column 1: "rihgt" is not part/],
  ['x,y\n0,NaN\n1,0', /^Line 2, column 3: "NaN" is not part/],
  ['x,y\nNaN,0\n1,0', /^Line 2, column 1: "NaN" is not part/],
  ['x,y\n#REF!,0\n1,0', /^Line 2, column 1: "#" is not part/],
  ['x,y\n,0\n1,0\n2,0\n2,1\n3,1', /^Line 2, column 2: This cell has 1 number/],
  ['[\n  0, 1, 2,\n  ... 2 more items\n]', /^Line 3: console.log has left out/],
  ['RRXR', /^Line 1, column 1: "RRXR" is not part/],
  ['[(0,0), (1,0),\n (2,', /^Line 2, column 2: This bracket is never closed/],
  ['0 1]', /^Line 1, column 4: This bracket closes nothing/],
  ['0,0\n1,0\n2\n2,1', /^Line 3, column 1: This cell has 1 number, but the others have 2/],
  ['{"path":\n [{"x": 0}]}', /^Line 2, column 4: This cell has no y/],
  ['R\n2\nD\nR', /^Line 2, column 1: Among moves, a number counts/],
  ['The path is right right down rihgt', /^Line 1, column 30: "rihgt" is not part/],
  ['The path is 0 1 2 oops 7', /^Line 1, column 19: "oops" is not part/],
  ['right, right, down, 2 steps right', /"steps" is not part/],
  ['R99999999', /^Line 1, column 2: Among moves, a number counts/],
  [
    'Traceback (most recent call last):\n  File "a.py", line 3\nKeyError: 4',
    /^Line 2, column 3: "File"/,
  ],
  ['right right down right rigth', /^Line 1, column 24: "rigth" is not part/],
  ['rihgt right right down right', /^Line 1, column 1: "rihgt" is not part/],
  ['right\nright\ndown\nright\ndwon', /^Line 5, column 1: "dwon" is not part/],
  ['RRDR RXR and so on', /^Line 1, column 6: "RXR" is not part/],
  ['right\nright\nturn up\ndown\nright', /^Line 3, column 1: "turn" is not part/],
  ['0\n1\n2\nat 1O\n6\n7', /^Line 4, column \d: "\w+" is not part/],
  ['[UP_LEFT, DIR_RIGHT]', /"_" is not part/],
  ['0 1 2 6 7 eight', /^Line 1, column 11: "eight" is not part/],
  ['0 1 2 6 7 and back to 6', /^Line 1, column 15: "back" is not part/],
  ['Moving right\nMoving right\nMoving dwon\nMoving down', /^Line 3, column 8: "dwon" is not part/],
  ['Visited: [0, 1, 2, 6, 7]', /^There is no path here/],
  ['visit 0\nvisit 1\nvisit 2\nvisit 6\nvisit 7\nBye', /is not part of a path/],
  ['S..#\n##.G', /^The maze is printed here, but no path is drawn in it/],
  ['{0: [1], 1: [0, 2]}', /This dictionary does not lead/],
  ['Errors: []', /^There is no path here/],
  ['Error: file not found', /is not part of a path/],
  ['Length: 4', /^There is no path here/],
  [Uint8Array.of(0x50, 0x4b, 3, 4), /^This is not text/],
])('refuses %j with the place and the cause', (text, message) => {
  expect(attempt(() => checkPath(maze, text)).fault).toMatch(message)
})

test('judges a path by itself, whatever its style and whatever surrounds it', () => {
  const printouts = samplePrintouts(1000, 1)
  const misjudged = printouts.filter(({ maze, text, truth }) => {
    const { value } = attempt(() => checkPath(maze, text, { conventions: [] }))
    // A last index that equals the length is in doubt, and a note says so.
    if (value?.notes.some((note) => note.includes("read as the path's length"))) return false
    const isRight = value?.verdict.kind === 'shortest'
    expect(isRight && truth.kind !== 'shortest', text).toBe(false)
    return value?.verdict.kind !== truth.kind
  })
  expect(misjudged.length).toBeLessThan(5)
  expect(new Set(printouts.map(({ truth }) => truth.kind)).size).toBe(4)
})

test('gives a verdict or a clear error for any jumble', () => {
  const pieces = [
    ...'0127-,.:;()[]{}"\n RDv>',
    'x=1',
    'y=0',
    'Path:',
    '"path":',
    'up',
    'what',
    'x,y\n',
  ]
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 12 }), (parts) => {
      const { value, fault } = attempt(() => checkPath(maze, parts.join('')))
      expect(fault ?? value.sentence).not.toMatch(/NaN|undefined/)
    }),
    { numRuns: 3000 },
  )
})
