import type { JSX } from 'preact'
import { Button } from '../../widgets/button.tsx'
import type { Job } from './job.ts'

// Both fade in late, so that a short job shows nothing.

export function JobBar({ job }: { job: Job }): JSX.Element | null {
  const progress = job.progress.value
  if (!progress) return null
  const { label, fraction } = progress
  // A bar that has had a value cannot go back to having none, so it is another bar.
  return (
    <progress
      key={fraction === null}
      class="late"
      aria-label={label}
      value={fraction ?? undefined}
    />
  )
}

export function JobProgress({ job }: { job: Job }): JSX.Element | null {
  const label = job.progress.value?.label
  if (!label) return null
  return (
    <div class="job late">
      <div class="stack">
        <p>{label}…</p>
        <JobBar job={job} />
      </div>
      <Button onClick={() => job.cancel()}>Cancel</Button>
    </div>
  )
}
