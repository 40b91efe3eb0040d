import { useComputed } from '@preact/signals'
import { Menu } from 'lucide-preact'
import type { JSX } from 'preact'
import { MAX_TITLE_LENGTH } from '../../common/maze/maze.ts'
import { rename } from '../editor/commands.ts'
import { Place, useEditor } from '../editor/components/context.tsx'
import { IconButton } from '../widgets/icon-button.tsx'
import { TextField } from '../widgets/text-field.tsx'

export function TopBar(): JSX.Element {
  const editor = useEditor()
  const { layout, canEdit, shared } = editor
  const title = useComputed(() => shared.maze.value.title)
  return (
    <header class="top-bar">
      <IconButton
        label="Menu"
        shortcut="M"
        expanded={layout.isPanelOpen.value}
        onClick={() => layout.togglePanel()}
      >
        <Menu />
      </IconButton>
      <h1 class="wide-only">Mazeroom</h1>
      <TextField
        class="title"
        label="Title"
        placeholder="Untitled maze"
        value={title.value}
        maxLength={MAX_TITLE_LENGTH}
        readOnly={!canEdit.value}
        onCommit={(text) => rename(editor, text)}
      />
      <Place name="topBar" />
    </header>
  )
}
