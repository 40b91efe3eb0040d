import { type Signal, useSignal } from '@preact/signals'
import { FileUp } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { MazeError } from '../../../common/maze/error.ts'
import { useEditor } from '../../editor/components/context.tsx'
import { useListeners } from '../../widgets/hooks.ts'
import { OnDemand } from '../../widgets/on-demand.ts'
import { type Files, nameOf, type Review, useFiles } from './files.ts'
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

/** Opens a file that is dropped anywhere on `root`. `isOver` says that one is about to be. */
function listenToDrops(
  files: Files,
  root: HTMLElement,
  isOver: Signal<boolean>,
  stop: AbortSignal,
): void {
  // Going from one element to the next enters the second before it leaves the first.
  let entered: EventTarget | null = null
  const hover = (target: EventTarget | null): void => {
    entered = target
    isOver.value = target !== null
  }
  const listen = (
    type: 'dragenter' | 'dragover' | 'dragleave' | 'drop',
    react: (event: DragEvent, files: FileList) => void,
  ): void => {
    const onEvent = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return
      // Left alone, the browser would leave the room to show the file.
      event.preventDefault()
      react(event, event.dataTransfer.files)
    }
    root.addEventListener(type, onEvent, { signal: stop })
  }

  listen('dragenter', ({ target }) => hover(target))
  listen('dragover', ({ target }) => hover(target))
  listen('dragleave', ({ target }) => target === entered && hover(null))
  listen('drop', (_event, dropped) => {
    hover(null)
    if (dropped.length > 1) files.editor.notices.hint('A room holds one maze. Drop one file.')
    else if (dropped.length === 1) files.open(dropped[0])
  })
  // No pointer event comes during a drag, so one means that it has ended unseen.
  root.addEventListener('pointermove', () => hover(null), { signal: stop })
}
