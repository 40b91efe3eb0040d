import { useComputed, useSignal } from '@preact/signals'
import type { JSX, TargetedKeyboardEvent } from 'preact'
import { useEffect } from 'preact/hooks'
import { MAX_NAME_LENGTH } from '../../../common/protocol/profile.ts'
import { useEditor } from '../../editor/components/context.tsx'
import { storedIsNamed } from '../../storage/identity.ts'
import { TextField } from '../../widgets/fields.tsx'
import { changeProfile } from './profile.ts'

/** Stands in the top bar until this browser has a name, or has kept the one that it was given. */
export function NameField(): JSX.Element | null {
  const editor = useEditor()
  const isNamed = useSignal(storedIsNamed.read())
  const hasTitle = useComputed(() => editor.shared.maze.value.title !== '')
  useEffect(
    () =>
      storedIsNamed.watch(() => {
        isNamed.value = storedIsNamed.read()
      }),
    [isNamed],
  )
  // The Room tab has a field of its own.
  if (isNamed.value || editor.isShowing('Room')) return null
  const precedesTitle = editor.others.value.length > 0 || !hasTitle.value
  const keepGivenName = ({ key, isComposing }: TargetedKeyboardEvent<HTMLElement>): void => {
    if (!isComposing && (key === 'Enter' || key === 'Escape')) storedIsNamed.write(true)
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys are those of the field inside
    <div class="name-field" data-precedes-title={precedesTitle} onKeyDown={keepGivenName}>
      <TextField
        label="Your name"
        placeholder="Your name"
        title={`Others see you as ${editor.session.profile.value.name}`}
        value=""
        maxLength={MAX_NAME_LENGTH}
        onCommit={(name) => changeProfile(editor, { name })}
      />
    </div>
  )
}
