import { signal } from '@preact/signals'
import { X } from 'lucide-preact'
import type { ComponentChildren, JSX, TargetedMouseEvent } from 'preact'
import { useId, useLayoutEffect, useRef } from 'preact/hooks'
import { IconButton } from './button.tsx'

interface DialogProps {
  readonly title: string
  readonly wide?: boolean
  /** For one that comes unasked and cannot be opened again: a press beside it does not close it. */
  readonly isSticky?: boolean
  readonly children: ComponentChildren
  onClose(): void
}

/** Their headings' ids, the last to open last. */
const openDialogs = signal<readonly string[]>([])

/** Open for as long as it is rendered, and in sight unless another has opened over it. */
export function Dialog({ title, wide, isSticky, children, onClose }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null)
  const heading = useId()
  const wasPressedBeside = useRef(false)
  useLayoutEffect(() => {
    const element = dialog.current
    element?.showModal()
    openDialogs.value = [...openDialogs.peek(), heading]
    return () => {
      // Closing, unlike removing, hands the focus back.
      element?.close()
      openDialogs.value = openDialogs.peek().filter((other) => other !== heading)
    }
  }, [])
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it, through `onCancel`.
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      data-wide={wide}
      data-covered={openDialogs.value.slice(0, -1).includes(heading)}
      onCancel={onClose}
      // WebKit has no `closedby`. Selecting text may end beside the dialog, so both ends count.
      onPointerDown={(event) => {
        wasPressedBeside.current = isBeside(event)
      }}
      onClick={(event) => {
        if (wasPressedBeside.current && isBeside(event) && !isSticky) onClose()
      }}
    >
      <div class="heading">
        <h2 id={heading}>{title}</h2>
        <IconButton Icon={X} label="Close" onClick={onClose} />
      </div>
      {children}
    </dialog>
  )
}

/** The backdrop's events go to the dialog itself, as those of its padding do. */
function isBeside(event: TargetedMouseEvent<HTMLDialogElement>): boolean {
  const { target, currentTarget, clientX: x, clientY: y } = event
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect()
  return target === currentTarget && (x < left || x > right || y < top || y > bottom)
}
