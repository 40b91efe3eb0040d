import { useSignal } from '@preact/signals'
import { FileUp } from 'lucide-preact'
import type { FunctionComponent, JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { MazeError } from '../../../common/maze/error.ts'
import { useEditor } from '../../editor/components/context.tsx'
import { useListeners } from '../../widgets/hooks.ts'
import { nameOf, type Review, useFiles } from './files.ts'
import { listenToPrint } from './print.ts'
import { JobProgress } from './progress.tsx'

/** What opening, saving and printing need of the page, whether or not the panel is open. */
export function FileDialogs(): JSX.Element {
  const files = useFiles()
  const { review, reader, writer } = files
  const { isFileOver } = files.editor.layout
  useListeners((stop) => listenToPrint(files, stop))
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
  const files = useFiles()
  const Loaded = useSignal<FunctionComponent<{ of: Review }> | null>(null)
  useEffect(() => {
    const fail = (): void => {
      const cause = 'Its preview could not be loaded. Reload the page once you are connected.'
      files.endReview()
      files.editor.notices.fail(`Could not open ${nameOf(of.file)}.`, new MazeError(cause))
    }
    import('./preview/preview-dialog.tsx').then(({ PreviewDialog }) => {
      Loaded.value = PreviewDialog
    }, fail)
  }, [of, files, Loaded])
  return Loaded.value && <Loaded.value of={of} />
}
