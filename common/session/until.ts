import { effect } from '@preact/signals-core'

/** Resolves as soon as a condition on signals holds, or `signal` has aborted. */
export async function until(holds: () => boolean, signal?: AbortSignal): Promise<void> {
  let stop = (): void => {}
  await new Promise<void>((resolve) => {
    const finish = (): void => resolve()
    signal?.addEventListener('abort', finish)
    const stopWatching = effect(() => {
      if (holds() || signal?.aborted) finish()
    })
    stop = () => {
      stopWatching()
      signal?.removeEventListener('abort', finish)
    }
  })
  stop()
}
