import { MAX_COST } from '../../../common/maze/cell.ts'
import { wholeArea } from '../../../common/maze/geometry.ts'
import { TOOL_LIST } from '../tools/tools.ts'
import type { Workspace } from '../workspace.ts'

export interface Shortcut {
  /** Such as `Ctrl+Shift+Z`, where Ctrl also stands for Cmd. The list of shortcuts shows the first. */
  readonly keys: readonly string[]
  readonly label: string
  readonly group: 'Tools' | 'Editing' | 'View'
  readonly edits?: boolean
  run(workspace: Workspace, key: string): void
}

const COSTS = Array.from({ length: MAX_COST - 1 }, (_, i) => String(i + 2))
export const ZOOM_STEP = 1.4

/** Every shortcut that works wherever the focus is, short of a text field. */
export const SHORTCUTS: readonly Shortcut[] = [
  ...TOOL_LIST.map(
    ([name, { key, label, edits }]): Shortcut => ({
      keys: [key],
      label,
      group: 'Tools',
      edits,
      run: ({ toolbox }) => toolbox.choose(name),
    }),
  ),
  {
    keys: ['W'],
    label: 'Draw solid walls',
    group: 'Editing',
    edits: true,
    run: ({ toolbox }) => toolbox.chooseMaterial('wall'),
  },
  {
    keys: ['Shift+W'],
    label: 'Draw thin walls',
    group: 'Editing',
    edits: true,
    run: ({ toolbox }) => toolbox.chooseMaterial('thin'),
  },
  {
    keys: COSTS,
    label: 'Draw ground of that cost, 2 to 9',
    group: 'Editing',
    edits: true,
    run: ({ toolbox }, key) => toolbox.chooseMaterial(Number(key)),
  },
  {
    keys: ['Ctrl+Z'],
    label: 'Undo',
    group: 'Editing',
    edits: true,
    run: (workspace) => workspace.undo(),
  },
  {
    keys: ['Ctrl+Shift+Z', 'Ctrl+Y'],
    label: 'Redo',
    group: 'Editing',
    edits: true,
    run: (workspace) => workspace.redo(),
  },
  {
    keys: ['Escape'],
    label: 'Cancel a gesture or a selection',
    group: 'Editing',
    run: (workspace) => workspace.backOut(),
  },
  {
    keys: ['Ctrl+A'],
    label: 'Select all',
    group: 'Editing',
    edits: true,
    run({ toolbox, selection, shared }: Workspace): void {
      toolbox.choose('select')
      selection.choose(wholeArea(shared.maze.peek()))
    },
  },
  {
    keys: ['Delete', 'Backspace'],
    label: 'Clear the selection',
    group: 'Editing',
    edits: true,
    run: ({ selection }) => selection.clear(),
  },
  {
    keys: ['Shift+R'],
    label: 'Rotate the selection',
    group: 'Editing',
    edits: true,
    run: ({ selection }) => selection.rotate(),
  },
  {
    keys: ['Shift+H'],
    label: 'Mirror it left to right',
    group: 'Editing',
    edits: true,
    run: ({ selection }) => selection.mirror('horizontal'),
  },
  {
    keys: ['Shift+V'],
    label: 'Mirror it top to bottom',
    group: 'Editing',
    edits: true,
    run: ({ selection }) => selection.mirror('vertical'),
  },
  {
    keys: ['+', '='],
    label: 'Zoom in',
    group: 'View',
    run: ({ viewport }) => viewport.zoomBy(ZOOM_STEP),
  },
  {
    keys: ['-'],
    label: 'Zoom out',
    group: 'View',
    run: ({ viewport }) => viewport.zoomBy(1 / ZOOM_STEP),
  },
  { keys: ['0'], label: 'Fit the maze', group: 'View', run: ({ viewport }) => viewport.fit() },
  {
    keys: ['I'],
    label: 'Cell indices',
    group: 'View',
    run: (workspace) => workspace.toggle('indices'),
  },
  {
    keys: ['D'],
    label: 'Distance from the start',
    group: 'View',
    run: (workspace) => workspace.toggle('distances'),
  },
  {
    keys: ['C'],
    label: 'Cursors of others',
    group: 'View',
    run: (workspace) => workspace.toggle('cursors'),
  },
  { keys: ['M'], label: 'Menu', group: 'View', run: ({ layout }) => layout.togglePanel() },
  { keys: ['?'], label: 'This list', group: 'View', run: ({ layout }) => layout.open('shortcuts') },
]

/** Names a key press as `Shortcut.keys` does. Shift is part of typing a sign, so it counts only with letters. */
export function nameKey(event: KeyboardEvent): string {
  // On a layout without Latin letters, a letter key goes by its place.
  const isOtherScript = /^\p{L}$/u.test(event.key) && !/^\p{Script=Latin}$/u.test(event.key)
  const key = isOtherScript ? event.code.replace('Key', '') : event.key
  const isLetter = /^[a-z]$/i.test(key)
  return [
    ...(event.ctrlKey || event.metaKey ? ['Ctrl'] : []),
    ...(event.altKey ? ['Alt'] : []),
    ...(event.shiftKey && isLetter ? ['Shift'] : []),
    isLetter ? key.toUpperCase() : key,
  ].join('+')
}
