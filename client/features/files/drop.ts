import type { Signal } from '@preact/signals'
import type { Workspace } from '../../editor/workspace.ts'
import { openFile } from './open.ts'

/** Opens a file that is dropped anywhere on the page. `isOver` says that one is about to be. */
export function listenToDrops(
  workspace: Workspace,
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
    document.addEventListener(type, onEvent, { signal: stop })
  }

  listen('dragenter', ({ target }) => hover(target))
  listen('dragover', ({ target }) => hover(target))
  listen('dragleave', ({ target }) => target === entered && hover(null))
  listen('drop', (_event, files) => {
    hover(null)
    if (files.length > 1) workspace.notices.hint('A room holds one maze. Drop one file.')
    else if (files.length === 1) void openFile(workspace, files[0])
  })
  // No pointer event comes during a drag, so one means that it has ended unseen.
  document.addEventListener('pointermove', () => hover(null), { signal: stop })
}
