import { useSignal } from '@preact/signals'
import { FileUp } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { MazeError } from '../../../common/maze/error.ts'
import { useEditor } from '../../editor/components/context.tsx'
import { OnDemand } from '../../widgets/on-demand.ts'
import { useListeners } from '../../widgets/use-listeners.ts'
import { listenToDrops } from './drop.ts'
import { nameOf, type Review, useFiles } from './files.ts'
import { listenToPrint } from './print.ts'
import { JobProgress } from './progress.tsx'

const preview = new OnDemand(() => import('./preview/preview-dialog.tsx'))

/** What opening, saving and printing need of the page, whether or not the panel is open. */
export function FileDialogs(): JSX.Element {
  const files = useFiles()
  const { review, reader, writer } = files
  const isFileOver = useSignal(false)
  const jobs = useRef<HTMLDivElement>(null)
  useListeners((stop) => {
    const root = jobs.current?.parentElement
    if (root) listenToDrops(files, root, isFileOver, stop)
    listenToPrint(files, stop)
  })
  return (
    <>
      {isFileOver.value && <DropTarget />}
      <div ref={jobs} class="jobs" aria-live="polite">
        {!review.value && <JobProgress job={reader} />}
        <JobProgress job={writer} />
      </div>
      {review.value && <Preview of={review.value} />}
    </>
  )
}

function DropTarget(): JSX.Element {
  const refusal = useEditor().refusal.value
  return (
    <div class="drop-target">
      <p>
        <FileUp />
        {refusal ?? 'Drop the file to open it'}
      </p>
    </div>
  )
}

function Preview({ of }: { of: Review }): JSX.Element | null {
  const { notices } = useEditor()
  const { review } = useFiles()
  useEffect(() => {
    void preview.load().then(() => {
      if (!preview.hasFailed.peek()) return
      review.value = null
      const cause = 'Its preview could not be loaded. Reload the page once you are connected.'
      notices.fail(`Could not open ${nameOf(of.file)}.`, new MazeError(cause))
    })
  }, [of, notices, review])
  const Loaded = preview.module.value?.PreviewDialog
  return Loaded ? <Loaded of={of} /> : null
}
