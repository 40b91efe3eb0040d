import type { ComponentChildren, JSX } from 'preact'

export interface IconButtonProps {
  readonly label: string
  readonly shortcut?: string
  readonly pressed?: boolean
  readonly expanded?: boolean
  readonly disabled?: boolean
  /** Whether a double-click counts as two clicks. */
  readonly repeats?: boolean
  readonly class?: string
  readonly children: ComponentChildren
  onClick(): void
}

export function IconButton(props: IconButtonProps): JSX.Element {
  const { label, shortcut, pressed, expanded, disabled, repeats, children, onClick } = props
  return (
    <button
      type="button"
      class={`icon-button ${props.class ?? ''}`}
      aria-label={label}
      aria-pressed={pressed}
      aria-expanded={expanded}
      title={shortcut ? `${label} (${shortcut})` : label}
      disabled={disabled}
      data-repeats={repeats}
      onClick={onClick}
    >
      {children}
    </button>
  )
}
