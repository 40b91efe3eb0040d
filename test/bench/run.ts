// `npm run bench [NAME…]` prints a Markdown table on standard output, and progress on standard error.

import { fork } from 'node:child_process'
import { once } from 'node:events'
import { describeHardware } from './harness/hardware.ts'
import { tableOf } from './harness/table.ts'
import { BENCHMARKS } from './list.ts'

const known = Object.keys(BENCHMARKS)
const names = process.argv.length > 2 ? process.argv.slice(2) : known
const unknown = names.find((name) => !known.includes(name))
if (unknown !== undefined) {
  console.error(`There is no benchmark named "${unknown}". There are: ${known.join(', ')}.`)
  process.exit(2)
}

const rows = []
for (const name of names) {
  const began = performance.now()
  const outcome = await runApart(name)
  console.error(`${name}: ${outcome} after ${Math.round((performance.now() - began) / 1000)} s`)
  if (outcome !== 'done') process.exitCode = 1
}
console.log(`\n${tableOf(rows)}\n\n${describeHardware()}`)

/** In a process of its own, no benchmark inherits another's garbage or compiled code. */
async function runApart(name) {
  const child = fork(new URL('harness/child.ts', import.meta.url), [name], {
    execArgv: [...process.execArgv, '--expose-gc', '--max-old-space-size=4096'],
    stdio: ['ignore', process.stderr, process.stderr, 'ipc'],
    timeout: BENCHMARKS[name].seconds * 1000,
  })
  child.on('message', (row) => rows.push(row))
  const [status] = await once(child, 'close')
  if (child.killed) return 'stopped at its time limit'
  return status === 0 ? 'done' : 'failed'
}
