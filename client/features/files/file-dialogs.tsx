import { FileUp } from 'lucide-preact'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { useEditor } from '../../editor/components/context.tsx'
import { useListeners } from '../../widgets/hooks.ts'
import { lateDialog } from '../../widgets/late-part.tsx'
import { useFiles } from './files.ts'
import { listenToPrint } from './print.ts'
import { JobProgress } from './progress.tsx'

const PreviewDialog = lateDialog(
  'Open a file',
  async () => (await import('./preview/preview-dialog.tsx')).PreviewDialog,
)

const BookDialog = lateDialog(
  'A book of mazes',
  async () => (await import('./book-dialog.tsx')).BookDialog,
)

/** What opening, saving and printing need of the page, whether or not the panel is open. */
export function FileDialogs(): JSX.Element {
  const files = useFiles()
  const { review, reader, writer } = files
  const { layout } = files.editor
  useListeners((stop) => listenToPrint(files, stop))
  return (
    <>
      {layout.isFileOver.value && <DropTarget />}
      {layout.dialog.value === 'book' && <BookDialog onClose={() => layout.open(null)} />}
      <div class="jobs" aria-live="polite">
        {!review.value && <JobProgress job={reader} />}
        <JobProgress job={writer} />
      </div>
      {review.value && <PreviewDialog of={review.value} onClose={() => files.endReview()} />}
    </>
  )
}

function DropTarget(): JSX.Element {
  const refusal = useEditor().refusal.value
  const target = useRef<HTMLDivElement>(null)
  // Only a popover can lie over an open dialog.
  useLayoutEffect(() => target.current?.showPopover(), [])
  return (
    <div class="drop-target" popover="manual" ref={target}>
      <p>
        <FileUp />
        {refusal ?? 'Drop the file to open it'}
      </p>
    </div>
  )
}
