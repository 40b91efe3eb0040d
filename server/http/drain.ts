import type { Server, ServerResponse } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'

/** Docker kills a process ten seconds after asking it to stop. */
const DRAIN_MS = 5000

/** The function returned waits, for a few seconds at most, until the open requests are answered. */
export function watchRequests(http: Server): () => Promise<void> {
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
