import { type ReadonlySignal, signal } from '@preact/signals'

function watchMedia(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query)
  const matches = signal(list.matches)
  list.addEventListener('change', () => {
    matches.value = list.matches
  })
  return matches
}

export const prefersDark = watchMedia('(prefers-color-scheme: dark)')
export const prefersStillness = watchMedia('(prefers-reduced-motion: reduce)')

/** Changes with the browser's zoom, and when the window moves to another screen. */
export const pixelRatio = signal(devicePixelRatio)

function watchPixelRatio(): void {
  pixelRatio.value = devicePixelRatio
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchPixelRatio, {
    once: true,
  })
}
watchPixelRatio()
