import type { Signal } from '@preact/signals'
import type { ComponentChildren, JSX } from 'preact'
import { useId } from 'preact/hooks'

interface OptionsProps<Name extends string> {
  readonly label: string
  readonly value: Signal<Name>
  readonly options: Readonly<Record<Name, string>>
}

function entriesOf<Name extends string>(options: Readonly<Record<Name, string>>): [Name, string][] {
  return Object.entries(options) as [Name, string][]
}

/** A few options, side by side. */
export function Choice<Name extends string>({
  label,
  value,
  options,
}: OptionsProps<Name>): JSX.Element {
  const group = useId()
  return (
    <fieldset class="choice" aria-label={label}>
      {entriesOf(options).map(([name, text]) => (
        <label key={name}>
          <input
            type="radio"
            name={group}
            checked={value.value === name}
            onChange={() => {
              value.value = name
            }}
          />
          {text}
        </label>
      ))}
    </fieldset>
  )
}

export function Dropdown<Name extends string>({
  label,
  value,
  options,
}: OptionsProps<Name>): JSX.Element {
  const id = useId()
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value.value}
        onChange={({ currentTarget }) => {
          value.value = currentTarget.value as Name
        }}
      >
        {entriesOf(options).map(([name, text]) => (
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
        value={value.value}
        onInput={({ currentTarget }) => {
          value.value = currentTarget.value
        }}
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
export function Form({
  children,
  onSubmit,
}: {
  children: ComponentChildren
  onSubmit(): void
}): JSX.Element {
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

export function Section({
  title,
  children,
}: {
  title: string
  children: ComponentChildren
}): JSX.Element {
  return (
    <section class="stack">
      <h2>{title}</h2>
      {children}
    </section>
  )
}
