// What `mazeroom test` adds to the time that a right program takes by itself.

import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { median, timed } from '../harness/measure.ts'
import { row, withinTimes } from '../harness/row.ts'
import { folder, mazeroom, run, SOLVERS } from '../work/solvers.ts'

/** The two alternate, so that both meet the same changes in the machine's speed. */
const ROUNDS = 5

export default function* runner() {
  mazeroom('testset', 'set')
  const files = readdirSync(join(folder, 'set')).filter((name) => name.endsWith('.csv'))
  for (const [language, command] of Object.entries(SOLVERS)) {
    const runAlone = (file) => run(command.with(command.indexOf('{maze}'), join('set', file)))
    const rounds = Array.from({ length: ROUNDS }, () => {
      const alone = timed(() => files.forEach(runAlone)).ms
      const { ms, result } = timed(() => mazeroom('test', '--json', '--', ...command))
      assert.equal(JSON.parse(result).passed, files.length)
      return { alone, tested: ms }
    })
    const [tested, alone] = ['tested', 'alone'].map((how) => median(rounds.map((one) => one[how])))
    yield row(`Testing a ${language} solver on ${files.length} mazes`, tested, 'ms', {
      peer: ['the solver in a loop', alone],
      target: withinTimes(1.1),
    })
  }
}
