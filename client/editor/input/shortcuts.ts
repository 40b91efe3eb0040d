import { MAX_COST } from '../../../common/maze/cell.ts'
import { wholeArea } from '../../../common/maze/geometry.ts'
import { flip } from '../../widgets/flip.ts'
import { backOut, redo, undo } from '../commands.ts'
import type { Editor } from '../editor.ts'
import type { Shortcut } from '../extension.ts'
import { TOOL_LIST } from '../tools/tools.ts'

export const COSTS = Array.from({ length: MAX_COST - 1 }, (_, i) => i + 2)
const ZOOM_STEP = 1.4

type Row = readonly [keys: readonly string[], label: string, run: Shortcut['run']]

/** Returns whether a shortcut has that key. */
export function runShortcut(editor: Editor, key: string): boolean {
  const shortcut = shortcutsOf(editor).find(({ keys }) => keys.includes(key))
  shortcut?.run(key)
  return shortcut !== undefined
}

/** The editor's own shortcuts, and then those of its features. */
export function shortcutsOf(editor: Editor): Shortcut[] {
  const { toolbox, selection, viewport, layout, shared, showsCursors } = editor
  const group = (name: Shortcut['group'], rows: readonly Row[]): Shortcut[] =>
    rows.map(([keys, label, run]) => ({ keys, label, run, group: name }))
  const selectAll = (): void => {
    if (toolbox.choose('select')) selection.choose(wholeArea(shared.maze.peek()))
  }
  return [
    ...group(
      'Tools',
      TOOL_LIST.map(([name, { key, label }]) => [[key], label, () => toolbox.choose(name)]),
    ),
    ...group('Editing', [
      [['W'], 'Draw solid walls', () => toolbox.chooseMaterial('wall')],
      [['Shift+W'], 'Draw thin walls', () => toolbox.chooseMaterial('thin')],
      [['O'], 'Cut cells out of the maze', () => toolbox.chooseMaterial('outside')],
      [
        COSTS.map(String),
        'Draw ground of that cost, 2 to 9',
        (key) => toolbox.chooseMaterial(+key),
      ],
      [['Ctrl+Z'], 'Undo', () => undo(editor)],
      [['Ctrl+Shift+Z', 'Ctrl+Y'], 'Redo', () => redo(editor)],
      [['Escape'], 'Cancel a gesture or a selection', () => backOut(editor)],
      [['Ctrl+A'], 'Select all', selectAll],
      [['Delete', 'Backspace'], 'Clear the selection', () => selection.clear()],
      [['Shift+R'], 'Rotate the selection', () => selection.rotate()],
      [['Shift+H'], 'Mirror it left to right', () => selection.mirror('horizontal')],
      [['Shift+V'], 'Mirror it top to bottom', () => selection.mirror('vertical')],
    ]),
    ...group('View', [
      [['+', '='], 'Zoom in', () => viewport.zoomBy(ZOOM_STEP)],
      [['-'], 'Zoom out', () => viewport.zoomBy(1 / ZOOM_STEP)],
      [['0'], 'Fit the maze', () => viewport.fit()],
      [['C'], 'Cursors of others', () => flip(showsCursors)],
      [['M'], 'Menu', () => layout.togglePanel()],
      [['?'], 'This list', () => layout.open('shortcuts')],
    ]),
    ...editor.extensions.value.flatMap(({ shortcuts }) => shortcuts ?? []),
  ]
}
