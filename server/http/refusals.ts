import type { ErrorRequestHandler, Request, RequestHandler } from 'express'
import type { Logger } from 'pino'
import { MAX_FILE_BYTES } from '../../common/formats/limits.ts'
import { MazeError } from '../../common/maze/error.ts'
import { MB } from '../../common/protocol/limits.ts'
import type { Buckets } from '../limits/bucket.ts'
import type { ReverseProxy } from './reverse-proxy.ts'

/** A refusal whose message is meant for the caller. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message)
  }
}

/** Answers every failure as `{error}`. Only a refusal is described to the caller. */
export function answerErrors(log: Logger): ErrorRequestHandler {
  return (error, request, response, _next) => {
    // Work that was cancelled for a caller who has gone is no failure.
    if (error.name === 'AbortError' && request.socket.destroyed) return
    // Express and its body parser mark their own refusals with a status too.
    const status = error instanceof MazeError ? 400 : error.status
    if (error instanceof HttpError || (status >= 400 && status < 500)) {
      response.status(status).json({ error: error.message })
      return
    }
    log.error({ err: error }, 'A request failed')
    response.status(500).json({ error: 'The server could not do that. Its log says why.' })
  }
}

// Each of the guards below refuses a request before its body is read.

/** A browser lets any site post a form here, although that site could not read the answer. */
export function refuseForeignWrites(proxy: ReverseProxy): RequestHandler {
  return (request, _response, next) => {
    if (['GET', 'HEAD'].includes(request.method) || proxy.isSameOrigin(request)) return next()
    throw new HttpError(403, 'Pages of other sites may not change anything here.')
  }
}

/** The secret in the `Authorization` header. `wanted` says what to send, if there is none. */
export function bearerOf(request: Request, wanted: string): string {
  const key = /^Bearer +(\S+)$/i.exec(request.get('Authorization') ?? '')?.[1]
  if (key) return key
  request.res?.set('WWW-Authenticate', 'Bearer')
  throw new HttpError(401, `Send ${wanted} as "Authorization: Bearer KEY".`)
}

export function limitByAddress(
  proxy: ReverseProxy,
  buckets: Buckets,
  refusal: string,
): RequestHandler {
  return (request, response, next) => {
    if (buckets.of(proxy.addressOf(request)).take()) return next()
    response.set('Retry-After', String(Math.ceil(1 / buckets.rate.perSecond)))
    throw new HttpError(429, refusal)
  }
}

export function isLargeUpload(bytes: number): boolean {
  return bytes > MB
}

/** Bounds the memory that large files take while they are received and read. */
export function limitUploads(most: number): RequestHandler {
  let held = 0
  return (request, response, next) => {
    const bytes = largestBody(request)
    if (!isLargeUpload(bytes)) return next()
    if (held + bytes > most) {
      throw new HttpError(429, 'The server is busy with other large files. Try again in a minute.')
    }
    held += bytes
    response.once('close', () => {
      held -= bytes
    })
    next()
  }
}

function largestBody({ headers }: Request): number {
  if (headers['transfer-encoding'] || headers['content-encoding']) return MAX_FILE_BYTES
  return Math.min(MAX_FILE_BYTES, Number(headers['content-length'] ?? 0))
}
