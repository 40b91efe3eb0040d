import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { OnDemand } from '../../on-demand.ts'

const parts = new OnDemand(() => import('./parts.ts'))

/** The components of the history, once its tab has been opened. */
export const historyParts = parts.module

export function HistoryTab(): JSX.Element {
  useEffect(() => void parts.load(), [])
  const Loaded = parts.module.value?.HistoryTab
  if (Loaded) return <Loaded />
  if (!parts.hasFailed.value) return <small>Loading the history…</small>
  // Browsers remember a failed import, so trying again takes a reload.
  return (
    <div class="stack" role="alert">
      <p class="caution">
        The history could not be loaded. The server may be out of reach, or newer than this page.
        Reload the page once you are connected.
      </p>
      <button type="button" onClick={() => location.reload()}>
        Reload
      </button>
    </div>
  )
}
