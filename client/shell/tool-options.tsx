import {
  BrickWall,
  ClipboardPaste,
  Copy,
  FlipHorizontal2,
  FlipVertical2,
  Grid2x2,
  type LucideIcon,
  RotateCw,
  Trash2,
} from 'lucide-preact'
import type { JSX } from 'preact'
import { useEditor } from '../editor/components/context.tsx'
import { copySelection, pasteLastCopied } from '../editor/input/clipboard.ts'
import { COSTS } from '../editor/input/shortcuts.ts'
import { copyText } from '../widgets/copy-text.ts'
import { IconButton } from '../widgets/icon-button.tsx'

export function Materials(): JSX.Element {
  const { toolbox } = useEditor()
  const material = toolbox.context.material.value
  const isGround = typeof material === 'number'
  return (
    <>
      <IconButton
        label="Solid walls"
        shortcut="W"
        pressed={material === 'wall'}
        onClick={() => toolbox.chooseMaterial('wall')}
      >
        <BrickWall />
      </IconButton>
      <IconButton
        label="Thin walls"
        shortcut="Shift+W"
        pressed={material === 'thin'}
        onClick={() => toolbox.chooseMaterial('thin')}
      >
        <Grid2x2 />
      </IconButton>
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

export function SelectionActions(): JSX.Element {
  const editor = useEditor()
  const { selection } = editor
  const isEmpty = selection.area.value === null
  const copy = (): void => {
    const text = copySelection(editor)
    if (text === null) return
    editor.notices.hint(
      copyText(text)
        ? 'Copied. Paste it here or in another room.'
        : 'The browser would not use the clipboard. The Paste button has the region.',
    )
  }
  const actions: [label: string, shortcut: string, Icon: LucideIcon, act: () => void][] = [
    ['Copy', 'Ctrl+C', Copy, copy],
    ['Paste', 'Ctrl+V', ClipboardPaste, () => pasteLastCopied(editor)],
    ['Rotate', 'Shift+R', RotateCw, () => selection.rotate()],
    ['Mirror left to right', 'Shift+H', FlipVertical2, () => selection.mirror('horizontal')],
    ['Mirror top to bottom', 'Shift+V', FlipHorizontal2, () => selection.mirror('vertical')],
    ['Clear the selection', 'Delete', Trash2, () => selection.clear()],
  ]
  return (
    <>
      {actions.map(([label, shortcut, Icon, act]) => (
        <IconButton
          key={label}
          label={label}
          shortcut={shortcut}
          disabled={isEmpty && label !== 'Paste'}
          repeats={label === 'Rotate'}
          onClick={act}
        >
          <Icon />
        </IconButton>
      ))}
    </>
  )
}
