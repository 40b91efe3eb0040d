import express, { type Router } from 'express'
import { isSameSecret } from '../rooms/people/access.ts'
import type { RoomServices } from '../rooms/services.ts'
import { bearerOf, HttpError } from './refusals.ts'

/** The routes for load balancers and monitoring. Without a token, anyone may read the metrics. */
export function operationsRoutes({ store, metrics, log }: RoomServices, token?: string): Router {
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
    if (token && !isSameSecret(bearerOf(request, 'the metrics token'), token)) {
      throw new HttpError(403, 'That is not the metrics token.')
    }
    response.type(metrics.registry.contentType).send(await metrics.registry.metrics())
  })
  return routes
}
