// A server process whose epochs end after EPOCH_EDITS edits, which no flag of the command allows.
// LIMITS is the JSON of the limits that differ from the defaults.

import { parseArgs } from 'node:util'
import { pino } from 'pino'
import { DEFAULT_BUDGET } from '../../common/document/budget.ts'
import { openStore } from '../../server/cli/store-flags.ts'
import { startServer } from '../../server/server.ts'

const text = { type: 'string' }
const options = { host: text, port: text, data: text }
const { host, port, data } = parseArgs({ options, allowPositionals: true }).values
const edits = Number(process.env.EPOCH_EDITS)
const { epoch, tail } = DEFAULT_BUDGET
const log = pino(process.stderr)
const { addresses, close } = await startServer({
  host,
  port: Number(port),
  store: await openStore({ data, databaseUrl: process.env.DATABASE_URL }, 'migrate', log),
  log,
  limits: JSON.parse(process.env.LIMITS),
  budget: { ...DEFAULT_BUDGET, epoch: { ...epoch, edits }, tail: { ...tail, edits: edits / 4 } },
})
process.once('SIGTERM', () => close().then(() => process.exit()))
console.log(`Local: ${addresses.local}`)
