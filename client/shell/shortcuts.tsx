import type { JSX } from 'preact'
import { useEditor } from '../editor/components/context.tsx'
import type { Editor } from '../editor/editor.ts'
import type { KeyHelp, Shortcut } from '../editor/extension.ts'
import { shortcutsOf } from '../editor/input/shortcuts.ts'
import { Dialog } from '../widgets/dialog.tsx'
import './shortcuts.css'

const POINTING: KeyHelp = {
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
}

function keyHelpOf(editor: Editor): KeyHelp {
  const listed = (name: Shortcut['group']): KeyHelp[string] =>
    shortcutsOf(editor).flatMap(({ group, keys, label }) =>
      group === name ? [[keys[0], label]] : [],
    )
  const own: KeyHelp = {
    Tools: listed('Tools'),
    Editing: [
      ...listed('Editing'),
      ['Ctrl+C', 'Copy the selection'],
      ['Ctrl+X', 'Cut it'],
      ['Ctrl+V', 'Paste a region or a maze'],
    ],
    View: listed('View'),
  }
  return Object.assign({}, POINTING, own, ...editor.extensions.value.map(({ keyHelp }) => keyHelp))
}

const MODIFIER = /Mac|iPhone|iPad/.test(navigator.userAgent) ? 'Cmd' : 'Ctrl'

export function ShortcutsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const editor = useEditor()
  return (
    <Dialog title="Shortcuts" wide onClose={onClose}>
      <div class="shortcuts">
        {Object.entries(keyHelpOf(editor)).map(([group, rows]) => (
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
