import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { useWorkspace } from '../../shell/context.ts'
import { Fetching } from '../../shell/fetching.tsx'
import { OnDemand } from '../../shell/on-demand.ts'

const parts = new OnDemand(() => import('./parts.ts'))

export function LearnTab(): JSX.Element {
  const Loaded = parts.module.value?.LearnTab
  return Loaded ? <Loaded /> : <Fetching parts={parts} name="lessons" />
}

/** Fetches the lessons unasked when the host presents or starts a race. */
export function Lessons(): JSX.Element | null {
  const { session, notices } = useWorkspace()
  const isCalled = session.people.presenter.value !== undefined || session.rules.value.race !== null
  useEffect(() => {
    if (!isCalled) return
    void parts.load().then(() => {
      if (!parts.hasFailed.peek()) return
      notices.show({
        kind: 'error',
        text: 'The host has begun a lesson. Reload the page to join it.',
      })
    })
  }, [isCalled, notices])
  const Loaded = parts.module.value?.Lessons
  return Loaded ? <Loaded /> : null
}
