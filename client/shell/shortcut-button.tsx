import type { FunctionComponent, JSX } from 'preact'
import { useEditor } from '../editor/components/context.tsx'
import { runShortcut } from '../editor/input/shortcuts.ts'
import { IconButton, type IconButtonProps } from '../widgets/icon-button.tsx'

interface Props extends Omit<IconButtonProps, 'onClick' | 'children'> {
  readonly shortcut: string
  readonly Icon: FunctionComponent
}

/** A button that does exactly what its key does. */
export function ShortcutButton({ Icon, ...props }: Props): JSX.Element {
  const editor = useEditor()
  return (
    <IconButton {...props} onClick={() => runShortcut(editor, props.shortcut)}>
      <Icon />
    </IconButton>
  )
}
