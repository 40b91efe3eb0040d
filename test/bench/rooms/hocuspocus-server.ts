// Hocuspocus with SQLite. Its own SQLite extension is this `Database` over a driver that has to be
// compiled, so the driver here is Mazeroom's.

import { join } from 'node:path'
import { Database } from '@hocuspocus/extension-database'
import { Server } from '@hocuspocus/server'
import Sqlite from 'libsql'

const [folder, settings] = process.argv.slice(2)
const sqlite = new Sqlite(join(folder, 'hocuspocus.db'))
sqlite.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL')
sqlite.exec('CREATE TABLE documents (name TEXT PRIMARY KEY, data BLOB)')
const read = sqlite.prepare('SELECT data FROM documents WHERE name = ?')
const write = sqlite.prepare('REPLACE INTO documents VALUES (?, ?)')

const storage = new Database({
  fetch: async ({ documentName }) => read.get([documentName])?.data ?? null,
  store: async ({ documentName, state }) => write.run([documentName, state]),
})
const server = new Server({
  ...JSON.parse(settings),
  address: '127.0.0.1',
  port: 0,
  quiet: true,
  extensions: [storage],
  afterStoreDocument: async () => process.send('stored'),
})
await server.listen()
process.send(server.address.port)
