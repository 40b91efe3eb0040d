// A server process whose epochs end after EPOCH_EDITS edits, which no flag of the command allows.

import { parseArgs } from 'node:util'
import { pino } from 'pino'
import { DEFAULT_BUDGET } from '../../common/document/budget.ts'
import { startServer } from '../../server/server.ts'
import { SqliteStore } from '../../server/storage/sqlite-store.ts'

const text = { type: 'string' }
const options = { host: text, port: text, data: text }
const { host, port, data } = parseArgs({ options, allowPositionals: true }).values
const edits = Number(process.env.EPOCH_EDITS)
const { epoch, tail } = DEFAULT_BUDGET
const { addresses } = await startServer({
  host,
  port: Number(port),
  store: new SqliteStore(data),
  log: pino(process.stderr),
  budget: { ...DEFAULT_BUDGET, epoch: { ...epoch, edits }, tail: { ...tail, edits: edits / 4 } },
})
console.log(`Local: ${addresses.local}`)
