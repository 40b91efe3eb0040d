import { effect } from '@preact/signals-core'

/** Resolves as soon as a condition on signals holds, or `signal` has aborted. */
export async function until(holds: () => boolean, signal?: AbortSignal): Promise<void> {
  const done = new AbortController()
  let stop = (): void => {}
  await new Promise<void>((resolve) => {
    signal?.addEventListener('abort', () => resolve(), { signal: done.signal })
    stop = effect(() => {
      if (holds() || signal?.aborted) resolve()
    })
  })
  stop()
  done.abort()
}
