// node solver.mjs [--bug NAME] [--order RDLU] [--print HOW] [--log FILE] [--visits] [MAZE]

import { appendFileSync, readFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { parse, solve } from './search.mjs'

const text = { type: 'string' }
const { values, positionals } = parseArgs({
  options: {
    bug: text,
    order: text,
    print: text,
    log: text,
    size: text,
    smallest: text,
    visits: { type: 'boolean' },
  },
  allowPositionals: true,
})
const { bug, order, print, log, size, smallest } = values
const file = readFileSync(positionals[0] ?? 0, 'utf8')
if (log) appendFileSync(log, `${JSON.stringify(file)}\n`)
const maze = parse(file)
if (maze.width !== Number(size ?? maze.width) || maze.width < Number(smallest ?? 0))
  throw new RangeError('Wrong size')

if (bug === 'split' && /,$/m.test(file)) throw new RangeError('The row is too short')

while (bug === 'loops-without-walls' && !file.includes('W'));

const logVisit = (cell) =>
  console.log(`visit ${cell % maze.width} ${Math.floor(cell / maze.width)}`)
const path = solve(maze, bug, order, values.visits ? logVisit : undefined)
if (!path && bug === 'no-route-crash') throw new TypeError('The goal has no parent')
while (!path && bug === 'no-route-loop');

const isSwapped = print === 'rows-first' || (print === 'mixed' && maze.width % 2 === 1)
const base = print === 'from-one' ? 1 : 0
const cells = (path ?? (bug === 'no-route-goal' ? [maze.goal] : null))?.map((cell) => {
  const [x, y] = [(cell % maze.width) + base, Math.floor(cell / maze.width) + base]
  return isSwapped ? `(${y},${x})` : `(${x},${y})`
})
if (print === 'without-goal') cells?.pop()
console.log(cells?.join(' ') ?? 'No path')
process.exitCode = cells ? 0 : 1
