import {
  BrickWall,
  ClipboardPaste,
  Copy,
  FlipHorizontal2,
  FlipVertical2,
  Grid2x2,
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
  return (
    <>
      <IconButton label="Copy" shortcut="Ctrl+C" disabled={isEmpty} onClick={copy}>
        <Copy />
      </IconButton>
      <IconButton label="Paste" shortcut="Ctrl+V" onClick={() => pasteLastCopied(editor)}>
        <ClipboardPaste />
      </IconButton>
      <IconButton
        label="Rotate"
        repeats
        shortcut="Shift+R"
        disabled={isEmpty}
        onClick={() => selection.rotate()}
      >
        <RotateCw />
      </IconButton>
      <IconButton
        label="Mirror left to right"
        shortcut="Shift+H"
        disabled={isEmpty}
        onClick={() => selection.mirror('horizontal')}
      >
        <FlipVertical2 />
      </IconButton>
      <IconButton
        label="Mirror top to bottom"
        shortcut="Shift+V"
        disabled={isEmpty}
        onClick={() => selection.mirror('vertical')}
      >
        <FlipHorizontal2 />
      </IconButton>
      <IconButton
        label="Clear the selection"
        shortcut="Delete"
        disabled={isEmpty}
        onClick={() => selection.clear()}
      >
        <Trash2 />
      </IconButton>
    </>
  )
}
