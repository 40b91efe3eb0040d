import type { Signal } from '@preact/signals'
import type { Files } from './files.ts'

/** Opens a file that is dropped anywhere on `root`. `isOver` says that one is about to be. */
export function listenToDrops(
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
