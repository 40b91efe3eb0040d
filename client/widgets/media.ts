import { type ReadonlySignal, signal } from '@preact/signals'

// Without a DOM there is no `matchMedia`, and these keep their defaults.

function watchMedia(query: string): ReadonlySignal<boolean> {
  const list = globalThis.matchMedia?.(query)
  const matches = signal(list?.matches ?? false)
  list?.addEventListener('change', () => {
    matches.value = list.matches
  })
  return matches
}

export const prefersDark = watchMedia('(prefers-color-scheme: dark)')
export const prefersStillness = watchMedia('(prefers-reduced-motion: reduce)')
/** A phone, either way up. */
export const isSmallScreen = watchMedia(
  '(width < 720px), (orientation: landscape) and (height < 600px)',
)

/** Changes with the browser's zoom, and when the window moves to another screen. */
export const pixelRatio = signal(1)

function watchPixelRatio(): void {
  pixelRatio.value = globalThis.devicePixelRatio ?? 1
  const list = globalThis.matchMedia?.(`(resolution: ${pixelRatio.peek()}dppx)`)
  list?.addEventListener('change', watchPixelRatio, { once: true })
}

watchPixelRatio()
