import { useLayoutEffect, useRef } from 'preact/hooks'

/** Calls `listen` when the component mounts, with a signal that aborts when it unmounts. */
export function useListeners(listen: (stop: AbortSignal) => void): void {
  const first = useRef(listen).current
  useLayoutEffect(() => {
    const listening = new AbortController()
    first(listening.signal)
    return () => listening.abort()
  }, [first])
}
