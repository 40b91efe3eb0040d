import type { Request, RequestHandler } from 'express'
import { MAX_FILE_BYTES } from '../../common/formats/limits.ts'
import { MB, type Rate } from '../../common/limits.ts'
import { Buckets } from '../rooms/bucket.ts'
import { HttpError } from './http-error.ts'
import { addressOf, isSameOrigin } from './origin.ts'

// Each of these refuses a request before its body is read.

/** A browser lets any site post a form here, although that site could not read the answer. */
export const refuseForeignWrites: RequestHandler = (request, _response, next) => {
  if (request.method === 'GET' || request.method === 'HEAD' || isSameOrigin(request)) return next()
  throw new HttpError(403, 'Pages of other sites may not change anything here.')
}

export function limitByAddress(rate: Rate, refusal: string): RequestHandler {
  const buckets = new Buckets(rate)
  return (request, response, next) => {
    if (buckets.of(addressOf(request)).take()) return next()
    response.set('Retry-After', String(Math.ceil(1 / rate.perSecond)))
    throw new HttpError(429, refusal)
  }
}

/** Bounds the memory that large files take while they are received and read. */
export function limitUploads(most: number): RequestHandler {
  let held = 0
  return (request, response, next) => {
    const bytes = largestBody(request)
    if (bytes <= MB) return next()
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
