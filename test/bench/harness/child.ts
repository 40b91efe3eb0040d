// Runs one benchmark, and sends its rows to run.ts.

import { promisify } from 'node:util'

const send = promisify(process.send.bind(process))
const { default: benchmark } = await import(`../benchmarks/${process.argv[2]}.ts`)
for await (const row of benchmark()) await send(row)
process.exit()
