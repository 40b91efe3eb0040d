import type { Signal } from '@preact/signals'
import type { RefObject } from 'preact'
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks'
import type { Size } from '../../common/maze/geometry.ts'

/** Calls `listen` when the component mounts, with a signal that aborts when it unmounts. */
export function useListeners(listen: (stop: AbortSignal) => void): void {
  const first = useRef(listen).current
  useLayoutEffect(() => {
    const listening = new AbortController()
    first(listening.signal)
    return () => listening.abort()
  }, [first])
}

/** Keeps `size` equal to an element's size in CSS pixels, but never zero. */
export function useMeasured(element: RefObject<HTMLElement | null>, size: Signal<Size>): void {
  useListeners((stop) => {
    const measure = (): void => {
      const { width = 1, height = 1 } = element.current?.getBoundingClientRect() ?? {}
      size.value = { width: Math.max(1, width), height: Math.max(1, height) }
    }
    const observer = new ResizeObserver(measure)
    if (element.current) observer.observe(element.current)
    stop.addEventListener('abort', () => observer.disconnect())
    measure()
  })
}

/** For an element that takes another's place. It gets the focus, if that has gone with the other. */
export function useStrayFocus(): RefObject<HTMLElement | null> {
  const element = useRef<HTMLElement>(null)
  useEffect(() => {
    if (document.activeElement === document.body) element.current?.focus({ preventScroll: true })
  }, [])
  return element
}
