// How often a wrong program is run to name its bug and shrink its failure, beyond the set itself.

import assert from 'node:assert/strict'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { standardAssignment } from '../../../common/exam/assignment.ts'
import { builtInSet } from '../../../common/exam/set.ts'
import { solver } from '../../support/solvers.ts'
import { median } from '../harness/measure.ts'
import { atMost, row } from '../harness/row.ts'
import { folder, mazeroom, SOLVERS } from '../work/solvers.ts'

const PROGRAMS = [
  ['depth-first', '--', ...solver('--bug', 'stack')],
  ['depth-first', '--', ...solver('--bug', 'recursive', '--order', 'UDLR')],
  ['neighbour-order', '--strict', '--', ...solver('--order', 'DRUL')],
  ['two-way-teleporter', '--', ...solver('--bug', 'two-way')],
  ['ignored-teleporter', '--', ...solver('--bug', 'ignores-jump')],
  ['swapped', '--strict', '--', ...solver('--print', 'rows-first')],
  ['no-route', '--', ...solver('--bug', 'no-route-crash')],
  ['trailing-fields', '--', ...SOLVERS.Java, 'split'],
]

export default function* shrinking() {
  writeLargeMazes('large')
  const sets = { 'the built-in set': [], 'given mazes of 20×20': ['large'] }
  for (const [name, mazes] of Object.entries(sets)) {
    const reports = PROGRAMS.map(([bug, ...args]) => {
      const report = JSON.parse(mazeroom('test', ...mazes, '--json', ...args))
      assert.equal(report.bugs[0]?.name, bug)
      return report
    })
    const runs = reports.map(({ runs, results }) => runs - results.length)
    const target = atMost(100)
    yield row(`Runs to name and shrink a bug, from ${name}, median`, median(runs), '', { target })
    yield row('The same, the most', Math.max(...runs), '')
    const sides = reports.map(({ smallest }) => smallest.width)
    yield row('The side of the smallest maze, the most', Math.max(...sides), '')
  }
}

/** Random ones, and one with no route. */
function writeLargeMazes(name) {
  mkdirSync(join(folder, name))
  for (const maze of builtInSet(standardAssignment('tiles', 20), { count: 80 })) {
    if (/^(random-\d+|no-route)$/.test(maze.name))
      writeFileSync(join(folder, name, `${maze.name}.csv`), maze.bytes)
  }
}
