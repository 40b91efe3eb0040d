import type { ErrorRequestHandler } from 'express'
import type { Logger } from 'pino'
import { MazeError } from '../../common/maze/error.ts'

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
  return (error, _request, response, _next) => {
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
