import type { IncomingMessage } from 'node:http'

/** Programs other than browsers send no origin. */
export function isSameOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin === undefined || (URL.canParse(origin) && new URL(origin).host === host)
}

/** The address that a request is counted against. */
export function addressOf(request: IncomingMessage): string {
  return request.socket.remoteAddress ?? ''
}
