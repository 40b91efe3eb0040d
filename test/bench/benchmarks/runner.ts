// What `mazeroom test` adds to the time that a right program takes by itself.

import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { median, timed } from '../harness/measure.ts'
import { row, withinTimes } from '../harness/row.ts'
import { folder, mazeroom, run, SOLVERS } from '../work/solvers.ts'

/** They alternate, so that all meet the same changes in the machine's speed. */
const ROUNDS = 5

export default function* runner() {
  mazeroom('testset', 'set')
  const files = readdirSync(join(folder, 'set')).filter((name) => name.endsWith('.csv'))
  for (const [language, command] of Object.entries(SOLVERS)) {
    const runAlone = (file) => run(command.with(command.indexOf('{maze}'), join('set', file)))
    const timeTest = (...flags) => {
      const { ms, result } = timed(() => mazeroom('test', ...flags, '--json', '--', ...command))
      assert.equal(JSON.parse(result).passed, files.length)
      return ms
    }
    const rounds = Array.from({ length: ROUNDS }, () => {
      const alone = timed(() => files.forEach(runAlone)).ms
      return { alone, tested: timeTest(), serial: timeTest('--jobs', '1') }
    })
    const [alone, tested, serial] = ['alone', 'tested', 'serial'].map((how) =>
      median(rounds.map((round) => round[how])),
    )
    const beside = { peer: ['the solver in a loop', alone], target: withinTimes(1.1) }
    yield row(`Testing a ${language} solver on ${files.length} mazes`, tested, 'ms', beside)
    yield row('The same with `--jobs 1`', serial, 'ms', beside)
  }
}
