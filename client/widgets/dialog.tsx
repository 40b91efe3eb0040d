import { X } from 'lucide-preact'
import type { ComponentChildren, JSX } from 'preact'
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
  useLayoutEffect(() => {
    const element = dialog.current
    element?.showModal()
    // Closing, unlike removing, hands the focus back.
    return () => element?.close()
  }, [])
  return (
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      data-wide={wide}
      closedby={isSticky ? 'closerequest' : 'any'}
      onCancel={onClose}
    >
      <div class="heading">
        <h2 id={heading}>{title}</h2>
        <IconButton Icon={X} label="Close" onClick={onClose} />
      </div>
      {children}
    </dialog>
  )
}
