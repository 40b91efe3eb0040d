import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import { FORMAT_NAMES, FORMAT_TYPES, type FormatName } from '../../../common/formats/names.ts'
import { openFile, saveFile } from '../../files/files.ts'
import { useWorkspace } from '../context.ts'
import { Dropdown, Form, Section } from '../fields.tsx'

const FORMATS = Object.fromEntries(
  FORMAT_NAMES.map((name) => [name, FORMAT_TYPES[name].label]),
) as Record<FormatName, string>

export function FileTab(): JSX.Element {
  const workspace = useWorkspace()
  const picker = useRef<HTMLInputElement>(null)
  const format = useSignal<FormatName>('json')
  const onPick = (input: HTMLInputElement): void => {
    const file = input.files?.[0]
    // Emptied, so that picking the same file again counts as a change.
    input.value = ''
    if (file) void openFile(workspace, file)
  }
  return (
    <>
      {workspace.session.canEdit.value && (
        <Section title="Open">
          <input
            ref={picker}
            type="file"
            hidden
            onChange={({ currentTarget }) => onPick(currentTarget)}
          />
          <button type="button" onClick={() => picker.current?.click()}>
            Open a file…
          </button>
          <small>Or drop a file on the page, or paste its text.</small>
        </Section>
      )}
      <Section title="Save">
        <Form onSubmit={() => saveFile(workspace, format.value)}>
          <Dropdown label="Format" value={format} options={FORMATS} />
          <button type="submit">Save</button>
        </Form>
      </Section>
    </>
  )
}
