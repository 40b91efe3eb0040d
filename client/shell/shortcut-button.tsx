import type { JSX } from 'preact'
import { useEditor } from '../editor/components/context.tsx'
import { runShortcut } from '../editor/input/shortcuts.ts'
import { IconButton, type IconButtonProps } from '../widgets/button.tsx'

type Props = Omit<IconButtonProps, 'onClick'> & { readonly shortcut: string }

/** A button that does exactly what its key does. */
export function ShortcutButton(props: Props): JSX.Element {
  const editor = useEditor()
  return <IconButton {...props} onClick={() => runShortcut(editor, props.shortcut)} />
}
