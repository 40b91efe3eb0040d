import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { watchActivity } from './activities.ts'
import { callAttention } from './attention.ts'
import { RaceResults } from './race-results.tsx'
import { useLearning } from './use-learning.ts'

/** Puts whatever lesson is going on onto the maze. It is mounted once one may be. */
export function Lessons(): JSX.Element {
  const learning = useLearning()
  useLayoutEffect(
    () =>
      watchActivity(learning).subscribe((activity) => {
        learning.workspace.activity.value = activity
      }),
    [learning],
  )
  useLayoutEffect(() => callAttention(learning), [learning])
  return <RaceResults />
}
