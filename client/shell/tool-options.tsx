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
import { MAX_COST } from '../../common/maze/cell.ts'
import { copySelection, pasteLastCopied } from '../editor/input/clipboard.ts'
import { IconButton } from '../widgets/icon-button.tsx'
import { useWorkspace } from './context.ts'

const COSTS = Array.from({ length: MAX_COST - 1 }, (_, i) => i + 2)

export function Materials(): JSX.Element {
  const { toolbox } = useWorkspace()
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
  const workspace = useWorkspace()
  const { selection } = workspace
  const isEmpty = selection.area.value === null
  return (
    <>
      <IconButton
        label="Copy"
        shortcut="Ctrl+C"
        disabled={isEmpty}
        onClick={() => copySelection(workspace)}
      >
        <Copy />
      </IconButton>
      <IconButton label="Paste" shortcut="Ctrl+V" onClick={() => pasteLastCopied(workspace)}>
        <ClipboardPaste />
      </IconButton>
      <IconButton
        label="Rotate"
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
