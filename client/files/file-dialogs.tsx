import type { JSX } from 'preact'

/** What opening and saving show over the page. */
export function FileDialogs(): JSX.Element | null {
  return null
}
