import type { JSX } from 'preact'
import { OnDemand } from '../../on-demand.ts'
import { Fetching } from '../fetching.tsx'

const parts = new OnDemand(() => import('./parts.ts'))

/** The components of the history, once its tab has been opened. */
export const historyParts = parts.module

export function HistoryTab(): JSX.Element {
  const Loaded = parts.module.value?.HistoryTab
  return Loaded ? <Loaded /> : <Fetching parts={parts} name="history" />
}
