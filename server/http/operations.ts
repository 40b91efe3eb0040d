import express, { type Router } from 'express'
import type { Logger } from 'pino'
import type { Metrics } from '../metrics.ts'
import { isSameSecret } from '../rooms/people/access.ts'
import type { Store } from '../storage/store.ts'
import { bearerOf, HttpError } from './refusals.ts'

/** The routes for load balancers and monitoring. Without a token, anyone may read the metrics. */
export function operationsRoutes(
  store: Store,
  { registry }: Metrics,
  log: Logger,
  metricsToken?: string,
): Router {
  // Exact paths, so that a proxy that hides /metrics hides every spelling of it.
  const routes = express.Router({ strict: true, caseSensitive: true })

  routes.get('/healthz', async (_request, response) => {
    response.set('Cache-Control', 'no-store')
    await store.check().catch((error) => {
      log.error({ err: error }, 'The storage failed its check')
      throw new HttpError(503, 'The storage cannot be used.')
    })
    response.json({ status: 'ok' })
  })

  routes.get('/metrics', async (request, response) => {
    response.set('Cache-Control', 'no-store')
    if (metricsToken && !isSameSecret(bearerOf(request, 'the metrics token'), metricsToken)) {
      throw new HttpError(403, 'That is not the metrics token.')
    }
    response.type(registry.contentType).send(await registry.metrics())
  })
  return routes
}
