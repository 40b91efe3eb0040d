import type { ButtonHTMLAttributes, ComponentChildren, FunctionComponent, JSX } from 'preact'

/** A plain `button` would submit the form that it is in. */
export function Button(props: ButtonHTMLAttributes): JSX.Element {
  return <button type="button" {...props} />
}

export interface IconButtonProps {
  readonly label: string
  readonly shortcut?: string
  readonly pressed?: boolean
  readonly expanded?: boolean
  readonly disabled?: boolean
  /** Whether a double-click counts as two clicks. */
  readonly repeats?: boolean
  readonly class?: string
  readonly Icon?: FunctionComponent
  readonly children?: ComponentChildren
  onClick(): void
}

export function IconButton(props: IconButtonProps): JSX.Element {
  const { label, shortcut, pressed, expanded, disabled, repeats, Icon, children, onClick } = props
  return (
    <Button
      class={`icon-button ${props.class ?? ''}`}
      aria-label={label}
      aria-pressed={pressed}
      aria-expanded={expanded}
      title={shortcut ? `${label} (${shortcut})` : label}
      disabled={disabled}
      data-repeats={repeats}
      onClick={onClick}
    >
      {Icon && <Icon />}
      {children}
    </Button>
  )
}
