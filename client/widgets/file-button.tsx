import type { JSX, RenderableProps } from 'preact'
import { useRef } from 'preact/hooks'
import { Button } from './button.tsx'

/** A button that opens the browser's file picker. */
export function FileButton(props: RenderableProps<{ onPick(file: File): void }>): JSX.Element {
  const picker = useRef<HTMLInputElement>(null)
  const take = (input: HTMLInputElement): void => {
    const file = input.files?.[0]
    // Emptied, so that picking the same file again counts as a change.
    input.value = ''
    if (file) props.onPick(file)
  }
  return (
    <>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => take(currentTarget)}
      />
      <Button onClick={() => picker.current?.click()}>{props.children}</Button>
    </>
  )
}
