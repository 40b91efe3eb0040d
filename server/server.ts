import { once } from 'node:events'
import { createServer, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import express, { type RequestHandler } from 'express'
import type { Logger } from 'pino'
import { type Budget, DEFAULT_BUDGET } from '../common/document/budget.ts'
import { DEFAULT_LIMITS, type Limits } from '../common/protocol/limits.ts'
import { type Addresses, addressesOf } from './http/addresses.ts'
import { apiRoutes } from './http/api.ts'
import { broadcastOver } from './http/broadcast.ts'
import { operationsRoutes } from './http/operations.ts'
import { pageRoutes } from './http/pages.ts'
import { answerErrors } from './http/refusals.ts'
import { type ProxyOptions, ReverseProxy } from './http/reverse-proxy.ts'
import { createSocketServer, serveSockets } from './http/sockets.ts'
import type { EditJobs } from './jobs/edits.worker.ts'
import type { FileJobs } from './jobs/files.worker.ts'
import { WorkerPool } from './jobs/pool.ts'
import { Buckets } from './limits/bucket.ts'
import { EditRates } from './limits/edit-rates.ts'
import { Quota } from './limits/quota.ts'
import { Metrics } from './metrics.ts'
import { Rooms } from './rooms/rooms.ts'
import type { RoomServices } from './rooms/services.ts'
import { startUpkeep } from './rooms/upkeep.ts'
import type { Store } from './storage/store.ts'

/** Docker kills a process ten seconds after asking it to stop. */
const DRAIN_MS = 5000

export interface ServerOptions extends ProxyOptions {
  readonly port: number
  /** Every address of this machine, if left out. */
  readonly host?: string
  readonly store: Store
  readonly log: Logger
  readonly budget?: Budget
  readonly limits?: Partial<Limits>
  readonly pages?: RequestHandler
  readonly metricsToken?: string
  /** Rooms are kept for ever, if left out. */
  readonly expireDays?: number
}

export interface RunningServer {
  readonly addresses: Addresses
  /** Answers and saves what has arrived, then closes everything, the store included. */
  close(): Promise<void>
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { store, log, metricsToken, budget = DEFAULT_BUDGET } = options
  const limits = { ...DEFAULT_LIMITS, ...options.limits }
  const quota = new Quota(store, limits.storageBytes)
  const proxy = new ReverseProxy(options)
  const metrics = new Metrics()
  const app = express().disable('x-powered-by').set('trust proxy', proxy.trusts)
  const http = createServer(app)
  // Before socket.io is attached, so that stopping does not wait for its long polls.
  const untilAnswered = watchRequests(http)
  const io = createSocketServer(http, limits, proxy, (id) => store.hasRoom(id))
  // Two pools, so that a long import never delays a live room. A room exports on one thread at a
  // time, which leaves the second to the others.
  const files = new WorkerPool<FileJobs>('files', 2)
  const edits = new WorkerPool<EditJobs>('edits', 4)
  const services: RoomServices = {
    store,
    budget,
    limits,
    quota,
    editRates: new EditRates(limits),
    // A child, so that `close` can silence it and leave the caller's log as it is.
    log: log.child({}),
    metrics,
    broadcast: broadcastOver(io),
    run: edits.run,
  }
  const rooms = new Rooms(services)
  const addresses = (): Addresses => addressesOf(http.address() as AddressInfo)

  metrics.gauge('connections', 'Open connections.', () => io.sockets.sockets.size)
  metrics.gauge('open_rooms', 'Rooms in memory.', () => rooms.loaded().length)
  // A failure must not fail the scrape: the other figures are needed most while the store is down.
  metrics.gauge('storage_bytes', 'Size of all rooms.', () => store.size().catch(() => Number.NaN))
  const relay = store.sharing?.relay
  if (relay) {
    metrics.gauge('relay_connected', '1 while it hears the other servers.', () =>
      Number(relay.isConnected),
    )
  }

  const newRooms = new Buckets({ burst: limits.roomsAnHour, perSecond: limits.roomsAnHour / 3600 })
  serveSockets(io, rooms, limits, proxy, newRooms)
  app.use(operationsRoutes(services, metricsToken))
  app.use(
    '/api',
    apiRoutes({ rooms, files, limits, quota, newRooms, proxy, lanOrigins: () => addresses().lan }),
  )
  app.use(options.pages ?? pageRoutes(proxy), answerErrors(log))

  await once(http.listen(options.port, options.host), 'listening')
  const stopUpkeep = startUpkeep(rooms, services, options.expireDays)
  return {
    addresses: addresses(),
    async close(): Promise<void> {
      // This stops listening at once. Awaiting it would also wait for every client to disconnect.
      void io.close()
      await Promise.all([untilAnswered(), stopUpkeep()])
      http.closeAllConnections()
      await rooms.close()
      // All is saved. A fold or a read that is still under way is now cut short, which is no failure.
      services.log.level = 'silent'
      await Promise.all([files.close(), edits.close()])
      await store.close()
    },
  }
}

/** The function returned waits, for a few seconds at most, until the open requests are answered. */
function watchRequests(http: Server): () => Promise<void> {
  const open = new Set<ServerResponse>()
  http.on('request', (_request, response) => {
    open.add(response)
    response.once('close', () => open.delete(response))
  })
  return async () => {
    const answered = [...open].map((one) => new Promise((done) => one.once('close', done)))
    await Promise.race([Promise.all(answered), sleep(DRAIN_MS, null, { ref: false })])
  }
}
