import { type Signal, useSignal } from '@preact/signals'
import type { ComponentChildren, JSX, RenderableProps, TargetedKeyboardEvent } from 'preact'
import { useId } from 'preact/hooks'

interface OptionsProps<Name extends string> {
  readonly label: string
  readonly value: Signal<Name>
  readonly options: Readonly<Record<Name, string>>
}

interface Binding {
  readonly value: string
  onInput(event: { currentTarget: { value: string } }): void
}

/** The attributes that keep a field and a signal equal. */
export function boundTo<Value>(
  value: Signal<Value>,
  parse = (text: string) => text as Value,
): Binding {
  return {
    value: String(value.value),
    onInput({ currentTarget }): void {
      value.value = parse(currentTarget.value)
    },
  }
}

/** A few options, side by side. */
export function Choice<Name extends string>(props: OptionsProps<Name>): JSX.Element {
  const { label, value, options } = props
  const group = useId()
  return (
    <fieldset class="choice" aria-label={label}>
      {Object.entries<string>(options).map(([name, text]) => (
        <label key={name}>
          <input
            type="radio"
            name={group}
            checked={value.value === name}
            onChange={() => {
              value.value = name as Name
            }}
          />
          {text}
        </label>
      ))}
    </fieldset>
  )
}

export function Dropdown<Name extends string>({ value, ...rest }: OptionsProps<Name>): JSX.Element {
  const onChange = (name: Name): void => {
    value.value = name
  }
  return <Select {...rest} value={value.value} onChange={onChange} />
}

interface SelectProps<Name extends string> extends Omit<OptionsProps<Name>, 'value'> {
  readonly value: Name
  onChange(name: Name): void
}

/** A `Dropdown` for a value that its owner may decline to change. */
export function Select<Name extends string>(props: SelectProps<Name>): JSX.Element {
  const { label, value, options, onChange } = props
  const id = useId()
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value as Name)}
      >
        {Object.entries<string>(options).map(([name, text]) => (
          <option key={name} value={name}>
            {text}
          </option>
        ))}
      </select>
    </div>
  )
}

interface NumberFieldProps {
  readonly label: string
  /** As typed. */
  readonly value: Signal<string>
  readonly min: number
  readonly max: number
  /** Shown while it is empty. Without one, it must be filled in. */
  readonly placeholder?: string
}

export function NumberField({ label, value, ...rest }: NumberFieldProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        {...rest}
        type="number"
        inputMode="numeric"
        required={!rest.placeholder}
        {...boundTo(value)}
      />
    </label>
  )
}

interface CheckboxProps {
  readonly checked: boolean
  readonly children: ComponentChildren
  onChange(): void
}

export function Checkbox({ checked, children, onChange }: CheckboxProps): JSX.Element {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={checked} onChange={onChange} />
      <span>{children}</span>
    </label>
  )
}

/** A form that runs a command instead of leaving the page. The browser checks its fields first. */
export function Form({ children, onSubmit }: RenderableProps<{ onSubmit(): void }>): JSX.Element {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault()
        // In a text field, Ctrl+Z would undo the typing instead of the command.
        if (document.activeElement instanceof HTMLInputElement) event.submitter?.focus()
        onSubmit()
      }}
    >
      {children}
    </form>
  )
}

export function Section({ title, children }: RenderableProps<{ title: string }>): JSX.Element {
  return (
    <section class="stack">
      <h2>{title}</h2>
      {children}
    </section>
  )
}

interface TextFieldProps {
  readonly label: string
  readonly value: string
  readonly maxLength: number
  readonly placeholder?: string
  readonly title?: string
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
  const onKeyDown = (event: TargetedKeyboardEvent<HTMLInputElement>): void => {
    const { key, isComposing, currentTarget } = event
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
