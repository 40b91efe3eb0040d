import type { JSX } from 'preact'
import { SHORTCUTS } from '../editor/input/shortcuts.ts'
import { Dialog } from '../widgets/dialog.tsx'
import { useWorkspace } from './context.ts'

type Row = readonly [keys: string, meaning: string]

const listed = (group: string): Row[] =>
  SHORTCUTS.filter((shortcut) => shortcut.group === group).map(({ keys, label }) => [
    keys[0],
    label,
  ])

const GROUPS: Readonly<Record<string, readonly Row[]>> = {
  Mouse: [
    ['Click', 'Flip a cell or an edge'],
    ['Shift+click', 'Move the teleporter'],
    ['Ctrl+click', 'Move the landing'],
    ['Alt+click', 'Point at a cell'],
    ['Space+drag', 'Pan; so does the wheel'],
    ['Ctrl+wheel', 'Zoom'],
  ],
  'Cell cursor': [
    ['Arrows', 'Move it'],
    ['Ctrl+arrow', 'Move it ten cells'],
    ['Shift+arrow', 'Turn it to face an edge'],
    ['Space', 'Click'],
    ['Enter', 'Begin or end a drag'],
  ],
  Tools: listed('Tools'),
  Editing: [
    ...listed('Editing'),
    ['Ctrl+C', 'Copy the selection'],
    ['Ctrl+X', 'Cut it'],
    ['Ctrl+V', 'Paste a region or a maze'],
  ],
  View: listed('View'),
  'Stepping through a search': [
    ['Left, Right', 'Step back or on'],
    ['PageUp, PageDown', 'The same'],
    ['Home, End', 'First or last step'],
    ['Space', 'Play or pause'],
  ],
  'In the past': [
    ['Left, Right', 'Earlier or later'],
    ['PageUp, PageDown', 'A tenth of the slider'],
    ['Home, End', 'First or last moment'],
    ['Space', 'Play or pause'],
    ['Shift+arrow', 'Pan'],
    ['Escape', 'Back to now'],
  ],
}

const MODIFIER = /Mac|iPhone|iPad/.test(navigator.userAgent) ? 'Cmd' : 'Ctrl'

export function ShortcutsDialog(): JSX.Element {
  const { layout } = useWorkspace()
  return (
    <Dialog title="Shortcuts" wide onClose={() => layout.open(null)}>
      <div class="shortcuts">
        {Object.entries(GROUPS).map(([group, rows]) => (
          <section key={group}>
            <h3>{group}</h3>
            <dl>
              {rows.map(([keys, meaning]) => (
                <div key={keys}>
                  <dt>{meaning}</dt>
                  <dd>
                    <kbd>{keys.replace('Ctrl', MODIFIER)}</kbd>
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  )
}
