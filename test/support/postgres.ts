// Servers that share a real PostgreSQL.

import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { pipeline } from 'node:stream'
import { pino } from 'pino'
import { beforeAll, onTestFinished } from 'vitest'
import { PostgresStore } from '../../server/storage/postgres-store.ts'
import { startCluster } from './postgres-cluster.ts'
import { serveInProcess } from './server.ts'
import { oncePerWorker } from './shared.ts'

const sharedCluster = oncePerWorker(async (atEnd) => {
  const cluster = await startCluster()
  atEnd(() => cluster.stop().then(cluster.remove))
  return cluster
})

/** Call it once at the top of a test file. What it returns is the cluster while the tests run. */
export function withPostgres() {
  const cluster = {}
  beforeAll(async () => {
    Object.assign(cluster, await sharedCluster())
  })
  return cluster
}

/** A store that the caller closes. */
export function connectStore(url) {
  return PostgresStore.open(url, pino({ level: 'silent' }))
}

/** A store that is closed when the test ends. */
export async function openStore(url) {
  const store = await connectStore(url)
  onTestFinished(() => store.close())
  return store
}

/** Servers `a` and `b` in this process, and one room as reached through each: `onA` and `onB`. */
export async function twoServers(cluster, file, options = {}) {
  const url = await cluster.createDatabase()
  const start = async () => serveInProcess({ store: await connectStore(url), ...options })
  const [a, b] = await Promise.all([start(), start()])
  const onA = await a.createRoom(file)
  return { url, a, b, onA, onB: through(b, onA) }
}

/** The same room, by way of another server. */
export function through({ origin }, room) {
  return { ...room, origin }
}

/** A way to a database on which a test can cut the listener, and nothing else. */
export async function cuttableRoute(url) {
  const listeners = new Set()
  let isCut = false
  const route = createServer((near) => {
    near.on('error', () => near.destroy())
    near.once('data', (startup) => {
      if (startup.includes('mazeroom relay')) listeners.add(near)
      if (isCut && listeners.has(near)) return near.destroy()
      const far = connect(new URL(url).port, '127.0.0.1')
      far.write(startup)
      pipeline(near.setNoDelay(), far.setNoDelay(), near, () => listeners.delete(near))
    })
  })
  await once(route.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => route.close())
  return {
    url: Object.assign(new URL(url), { port: route.address().port }).href,
    cut() {
      isCut = true
      for (const socket of listeners) socket.destroy()
    },
    mend() {
      isCut = false
    },
  }
}
