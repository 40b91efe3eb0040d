import './files.css'
import './print.css'
import { useSignal } from '@preact/signals'
import { FileUp } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useLayoutEffect } from 'preact/hooks'
import { MazeError } from '../../../common/maze/error.ts'
import { useWorkspace } from '../../shell/context.ts'
import { OnDemand } from '../../shell/on-demand.ts'
import { listenToDrops } from './drop.ts'
import { reader, writer } from './job.ts'
import { nameOf, type Review, review } from './open.ts'
import { listenToPrint } from './print.ts'
import { JobProgress } from './progress.tsx'

const preview = new OnDemand(() => import('./preview/preview-dialog.tsx'))

/** What opening, saving and printing need of the page, whether or not the panel is open. */
export function FileDialogs(): JSX.Element {
  const workspace = useWorkspace()
  const isFileOver = useSignal(false)
  useLayoutEffect(() => {
    const listening = new AbortController()
    listenToDrops(workspace, isFileOver, listening.signal)
    listenToPrint(workspace, listening.signal)
    return () => listening.abort()
  }, [workspace, isFileOver])
  return (
    <>
      {isFileOver.value && <DropTarget />}
      <div class="jobs" aria-live="polite">
        {!review.value && <JobProgress job={reader} />}
        <JobProgress job={writer} />
      </div>
      {review.value && <Preview of={review.value} />}
    </>
  )
}

function DropTarget(): JSX.Element {
  const canEdit = useWorkspace().session.canEdit.value
  return (
    <div class="drop-target">
      <p>
        <FileUp />
        {canEdit ? 'Drop the file to open it' : 'You can only view this room'}
      </p>
    </div>
  )
}

function Preview({ of }: { of: Review }): JSX.Element | null {
  const { notices } = useWorkspace()
  useEffect(() => {
    void preview.load().then(() => {
      if (!preview.hasFailed.peek()) return
      review.value = null
      const cause = 'Its preview could not be loaded. Reload the page once you are connected.'
      notices.fail(`Could not open ${nameOf(of.file)}.`, new MazeError(cause))
    })
  }, [of, notices])
  const Loaded = preview.module.value?.PreviewDialog
  return Loaded ? <Loaded of={of} /> : null
}
