// Right and damaged paths in small mazes, printed as programs print them, with the true verdict.

import fc from 'fast-check'
import { followPoints, verdictOn } from '../../../common/check/follow.ts'
import { pointOf } from '../../../common/maze/geometry.ts'
import { runSearch } from '../../../common/search/run.ts'
import { findRoute } from '../../../common/solve/route.ts'
import { drawn } from '../../support/mazes.ts'

const MOVES = { '1,0': 'right', '0,1': 'down', '-1,0': 'left', '0,-1': 'up' }

const pair = ([x, y]) => `(${x}, ${y})`
const numbered = (items) => items.map((item, at) => `Step ${at + 1}: ${item}`).join('\n')

const CELL_STYLES = [
  ({ cells }) => `[${cells.join(', ')}]`,
  ({ cells }) => cells.join(' '),
  ({ cells }) => cells.join(' -> '),
  ({ cells }) => cells.join('\n'),
  ({ points }) => `[${points.map(pair).join(', ')}]`,
  ({ points }) => `${points.map(pair).join(' -> ')} -> Done!`,
  ({ points }) => points.map(pair).join('\n'),
  ({ points }) => points.join('\n'),
  ({ points }) => points.map((point) => point.join(' ')).join('\n'),
  ({ points }) => JSON.stringify(points, null, 1),
  ({ points }) => points.map(([x, y]) => `Node(x=${x}, y=${y})`).join(', '),
  ({ points }) => `\n${numbered(points.map(pair))}`,
  ({ points }) => `\n${points.map((point) => `Now at ${pair(point)}`).join('\n')}`,
]
const MOVE_STYLES = [
  (moves) => moves.map((move) => move[0].toUpperCase()).join(''),
  (moves) => moves.join(', '),
  (moves) => moves.join('\n'),
  (moves) => `\n${numbered(moves)}`,
  (moves) => `\n${moves.map((move) => `Moving ${move}`).join('\n')}`,
]
const LABELS = ['', '', 'Path: ', 'Shortest path:\n', 'route = ', 'The path is ', 'BFS: ']
const DENIALS = ['No path', 'No solution found.', '-1', 'None', '[]', 'Path: []', 'Unreachable']

/** What surrounds the answer. `right` is a shortest path, which must not excuse a wrong one. */
const NOISES = [
  () => '',
  () => '',
  () => 'Maze solver by Ana',
  () => 'Time: 0.25 ms',
  () => 'Nodes explored: 7',
  () => 'Explored 9 nodes in 0.1 s',
  ({ steps }) => `Path length: ${steps}`,
  ({ steps }) => `Total steps: ${steps}`,
  ({ maze }) => `Start: (0, 0)\nGoal: ${pair(pointOf(maze, maze.goals[0]))}`,
  ({ rows }) => rows.join('\n'),
  ({ rows }) =>
    `Maze:\n${rows.map((row) => [...row].map((c) => +(c === '#')).join(' ')).join('\n')}\n`,
  ({ right }) => `Visited: [${right.join(', ')}]`,
  ({ right }) => right.map((cell) => `visit ${cell}\nqueue: [${cell}]`).join('\n'),
  ({ maze, right }) => right.map((cell) => `Visiting ${pair(pointOf(maze, cell))}`).join('\n'),
]

const DAMAGES = [
  (cells) => cells,
  (cells) => cells,
  (cells) => cells.slice(0, -1),
  (cells) => [...cells, cells.at(-2)],
  (cells, at) => cells.toSpliced(at, 1),
  (cells, at) => cells.toSpliced(at, 0, cells[at]),
  (cells, at) => cells.toSpliced(at, 0, cells[at], cells[at - 1]),
  (cells, at) => cells.with(at, cells[at] + 1),
  () => [],
]

function printoutOf(pick) {
  const oneOf = (items) => items[pick(items.length)]
  const [width, height] = [2 + pick(4), 2 + pick(4)]
  const floor = Array.from({ length: width * height - 2 }, () => oneOf('...#')).join('')
  const rows = `S${floor}G`.match(new RegExp(`.{${width}}`, 'g'))
  const maze = drawn(rows.join(' '))
  const shortest = findRoute(maze)
  // With no route, the wrong answer goes through the walls.
  const open = shortest ? maze : drawn(rows.join(' ').replaceAll('#', '.'))
  const found = [...runSearch(open, oneOf(['bfs', 'bfs', 'dfs'])).route.cells]
  const cells = shortest || pick(2) ? oneOf(DAMAGES)(found, 1 + pick(found.length - 2)) : []
  const points = cells.map((cell) => pointOf(maze, cell))
  const moves = points.slice(1).map(([x, y], at) => MOVES[[x - points[at][0], y - points[at][1]]])
  const asMoves = moves.every(Boolean) && pick(3) === 0
  const list = asMoves ? oneOf(MOVE_STYLES)(moves) : oneOf(CELL_STYLES)({ cells, points })
  const answer = cells.length > 0 ? oneOf(LABELS) + list : oneOf(DENIALS)
  const facts = { maze, rows, steps: moves.length, right: [...(shortest?.cells ?? [0])] }
  const text = [oneOf(NOISES)(facts), oneOf(NOISES)(facts), answer, oneOf(NOISES)(facts)].join('\n')
  return { maze, rows, text, truth: verdictOn(followPoints(maze, points), shortest) }
}

export function samplePrintouts(count, seed) {
  const dice = fc.array(fc.noBias(fc.nat()), { minLength: 40, maxLength: 40 })
  return fc
    .sample(dice, { numRuns: count, seed })
    .map((rolls) => printoutOf((n) => rolls.pop() % n))
}
