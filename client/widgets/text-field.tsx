import { useSignal } from '@preact/signals'
import type { JSX, TargetedKeyboardEvent } from 'preact'

interface TextFieldProps {
  readonly label: string
  readonly value: string
  readonly maxLength: number
  readonly placeholder?: string
  readonly readOnly?: boolean
  readonly class?: string
  onCommit(text: string): void
}

/** Commits on Enter or on leaving it. Until then, a new `value` does not disturb the typing. */
export function TextField({ label, value, onCommit, ...rest }: TextFieldProps): JSX.Element {
  const draft = useSignal<string | null>(null)
  const commit = (): void => {
    const text = draft.value?.trim()
    draft.value = null
    if (text !== undefined && text !== value) onCommit(text)
  }
  const onKeyDown = ({
    key,
    isComposing,
    currentTarget,
  }: TargetedKeyboardEvent<HTMLInputElement>): void => {
    if (isComposing) return
    if (key === 'Escape') draft.value = null
    if (key === 'Escape' || key === 'Enter') currentTarget.blur()
  }
  return (
    <input
      {...rest}
      type="text"
      dir="auto"
      aria-label={label}
      value={draft.value ?? value}
      onInput={({ currentTarget }) => {
        draft.value = currentTarget.value
      }}
      onBlur={commit}
      onKeyDown={onKeyDown}
    />
  )
}
