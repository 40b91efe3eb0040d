import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import type { OnDemand } from './on-demand.ts'

/** Fetches a part of the page, and stands in for it until it is there. */
export function Fetching({ parts, name }: { parts: OnDemand<unknown>; name: string }): JSX.Element {
  useEffect(() => void parts.load(), [parts])
  if (!parts.hasFailed.value) return <small>Loading the {name}…</small>
  // Browsers remember a failed import, so trying again takes a reload.
  return (
    <div class="stack" role="alert">
      <p class="caution">
        The {name} could not be loaded. The server may be out of reach, or newer than this page.
        Reload the page once you are connected.
      </p>
      <button type="button" onClick={() => location.reload()}>
        Reload
      </button>
    </div>
  )
}
