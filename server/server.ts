import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import express, { type RequestHandler } from 'express'
import type { Logger } from 'pino'
import { type Budget, DEFAULT_BUDGET } from '../common/document/budget.ts'
import { DEFAULT_LIMITS, type Limits } from '../common/limits.ts'
import { type Addresses, addressesOf } from './http/addresses.ts'
import { apiRoutes } from './http/api.ts'
import { answerErrors } from './http/http-error.ts'
import { pageRoutes } from './http/pages.ts'
import { broadcastOver, createSocketServer } from './http/socket-server.ts'
import { serveSockets } from './http/sockets.ts'
import { Jobs } from './jobs/jobs.ts'
import { Pace } from './rooms/pace.ts'
import { Quota } from './rooms/quota.ts'
import { Rooms } from './rooms/rooms.ts'
import type { Store } from './storage/store.ts'

export interface ServerOptions {
  readonly port: number
  /** Every address of this machine, if left out. */
  readonly host?: string
  readonly store: Store
  readonly log: Logger
  readonly budget?: Budget
  readonly limits?: Partial<Limits>
  readonly pages?: RequestHandler
}

export interface RunningServer {
  readonly addresses: Addresses
  /** Saves what has arrived, then lets go of everything, the store included. */
  close(): Promise<void>
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { store, log, budget = DEFAULT_BUDGET, pages = pageRoutes() } = options
  const limits = { ...DEFAULT_LIMITS, ...options.limits }
  const quota = new Quota(store, limits.storageBytes)
  const app = express().disable('x-powered-by')
  const http = createServer(app)
  const io = createSocketServer(http, limits)
  // Apart, so that a long import never delays a live room. A room uses one thread at a time.
  const files = new Jobs(1)
  const edits = new Jobs(4)
  const rooms = new Rooms({
    store,
    budget,
    limits,
    quota,
    pace: new Pace(limits),
    log,
    broadcast: broadcastOver(io),
    nextEpoch: (...args) => edits.run('nextEpoch', ...args),
    readPush: (...args) => edits.run('readPush', ...args),
  })
  const addresses = (): Addresses => addressesOf(http.address() as AddressInfo)

  serveSockets(io, rooms, limits)
  app.get('/healthz', async (_request, response) => {
    await store.check()
    response.json({ status: 'ok' })
  })
  app.use('/api', apiRoutes({ rooms, files, limits, quota, lanOrigins: () => addresses().lan }))
  app.use(pages, answerErrors(log))

  await once(http.listen(options.port, options.host), 'listening')
  return {
    addresses: addresses(),
    async close(): Promise<void> {
      const closed = io.close()
      await rooms.settle()
      http.closeAllConnections()
      await Promise.all([closed, files.close(), edits.close()])
      await store.close()
    },
  }
}
