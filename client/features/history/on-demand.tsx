import type { JSX } from 'preact'
import { Fetching } from '../../shell/fetching.tsx'
import { OnDemand } from '../../shell/on-demand.ts'

const parts = new OnDemand(() => import('./parts.ts'))

/** The components of the history, once its tab has been opened. */
export const historyParts = parts.module

export function HistoryTab(): JSX.Element {
  const Loaded = parts.module.value?.HistoryTab
  return Loaded ? <Loaded /> : <Fetching parts={parts} name="history" />
}
