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

/** Open for as long as it is rendered. */
export function Dialog({ title, wide, isSticky, children, onClose }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null)
  const heading = useId()
  const wasPressedBeside = useRef(false)
  useLayoutEffect(() => {
    const element = dialog.current
    element?.showModal()
    // Closing, unlike removing, hands the focus back.
    return () => element?.close()
  }, [])
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it, through `onCancel`.
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      data-wide={wide}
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
