import { untracked } from '@preact/signals'
import { RequestError } from '../../../common/session/request-error.ts'
import { until } from '../../../common/session/until.ts'
import type { SessionReader } from '../../editor/dispatch.ts'

/**
 * Calls `ask` again and again while there is a connection, until the function returned is called.
 * The pause begins when `ask` ends, so a slow link or page is simply asked of less often.
 */
export function poll(
  { connection }: SessionReader,
  pauseMs: number,
  ask: (stop: AbortSignal) => Promise<void>,
  onFailure: (error: RequestError) => void,
): () => void {
  const stopping = new AbortController()
  const { signal } = stopping
  const repeat = async (): Promise<void> => {
    await until(() => connection.state.value === 'live', signal)
    if (signal.aborted) return
    await ask(signal).catch((error) => {
      if (!(error instanceof RequestError)) throw error
      if (!signal.aborted) onFailure(error)
    })
    setTimeout(repeat, pauseMs)
  }
  void untracked(repeat)
  return () => stopping.abort()
}
