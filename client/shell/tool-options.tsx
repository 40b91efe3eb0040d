import {
  BrickWall,
  ClipboardPaste,
  Copy,
  FlipHorizontal2,
  FlipVertical2,
  Grid2x2,
  RotateCw,
  Scissors,
  Trash2,
} from 'lucide-preact'
import type { JSX } from 'preact'
import { useEditor } from '../editor/components/context.tsx'
import { copySelection, pasteLastCopied } from '../editor/input/clipboard.ts'
import { COSTS } from '../editor/input/shortcuts.ts'
import { IconButton } from '../widgets/button.tsx'
import { copyText } from '../widgets/copy-text.ts'
import { ShortcutButton } from './shortcut-button.tsx'

export function ToolOptions(): JSX.Element {
  return useEditor().toolbox.toolName.value === 'select' ? <SelectionActions /> : <Materials />
}

function Materials(): JSX.Element {
  const { toolbox } = useEditor()
  const material = toolbox.context.material.value
  const isGround = typeof material === 'number'
  return (
    <>
      <ShortcutButton
        label="Solid walls"
        shortcut="W"
        Icon={BrickWall}
        pressed={material === 'wall'}
      />
      <ShortcutButton
        label="Thin walls"
        shortcut="Shift+W"
        Icon={Grid2x2}
        pressed={material === 'thin'}
      />
      <ShortcutButton
        label="Cut out"
        shortcut="O"
        Icon={Scissors}
        pressed={material === 'outside'}
      />
      <select
        class="cost"
        aria-label="Terrain cost"
        title="Terrain cost (2 to 9)"
        data-chosen={isGround}
        value={isGround ? material : ''}
        onChange={({ currentTarget }) => toolbox.chooseMaterial(Number(currentTarget.value))}
      >
        <option value="" disabled>
          Cost
        </option>
        {COSTS.map((cost) => (
          <option key={cost} value={cost}>
            ×{cost}
          </option>
        ))}
      </select>
    </>
  )
}

const SELECTION_BUTTONS = [
  { label: 'Rotate', shortcut: 'Shift+R', Icon: RotateCw, repeats: true },
  { label: 'Mirror left to right', shortcut: 'Shift+H', Icon: FlipVertical2 },
  { label: 'Mirror top to bottom', shortcut: 'Shift+V', Icon: FlipHorizontal2 },
  { label: 'Clear the selection', shortcut: 'Delete', Icon: Trash2 },
]

function SelectionActions(): JSX.Element {
  const editor = useEditor()
  const disabled = editor.selection.area.value === null
  const copy = (): void => {
    const text = copySelection(editor)
    if (text === null) return
    editor.notices.hint(
      copyText(text)
        ? 'Copied. Paste it here or in another room.'
        : 'The browser would not use the clipboard. The Paste button has the region.',
    )
  }
  return (
    <>
      <IconButton Icon={Copy} label="Copy" shortcut="Ctrl+C" disabled={disabled} onClick={copy} />
      <IconButton
        Icon={ClipboardPaste}
        label="Paste"
        shortcut="Ctrl+V"
        onClick={() => pasteLastCopied(editor)}
      />
      {SELECTION_BUTTONS.map((button) => (
        <ShortcutButton key={button.label} {...button} disabled={disabled} />
      ))}
    </>
  )
}
