import { X } from 'lucide-preact'
import type { JSX } from 'preact'
import { IconButton } from '../../widgets/button.tsx'
import { useLearning } from './learning.ts'

export function CheckBar(): JSX.Element {
  const learning = useLearning()
  const outcome = learning.shownCheck.value
  const check = outcome && 'value' in outcome ? outcome.value : null
  const words = outcome && 'fault' in outcome ? outcome.fault : (check?.sentence ?? 'Checking…')
  return (
    <section class="lesson-bar" aria-label="Path check">
      <div class="controls">
        <div
          class="grow verdict"
          role="status"
          data-testid="verdict"
          data-right={outcome && check?.verdict.kind === 'shortest'}
        >
          <b>{words}</b>
          {check?.notes.map((note) => (
            <p key={note}> {note}</p>
          ))}
        </div>
        <IconButton
          Icon={X}
          class="close"
          label="Close the check"
          onClick={() => learning.checkPath('')}
        />
      </div>
    </section>
  )
}
