import { X } from 'lucide-preact'
import type { FunctionComponent, JSX, TargetedKeyboardEvent } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { PanelTab } from '../editor/layout.ts'
import { ExplainTab } from '../features/explain/explain-tab.tsx'
import { FileTab } from '../features/files/file-tab.tsx'
import { HistoryTab } from '../features/history/on-demand.tsx'
import { RoomTab } from '../features/host/room-tab.tsx'
import { LearnTab } from '../features/learn/on-demand.tsx'
import { MazeTab } from '../features/maze/maze-tab.tsx'
import { IconButton } from '../widgets/icon-button.tsx'
import { useWorkspace } from './context.ts'

const TABS: Readonly<Record<PanelTab, { label: string; Body: FunctionComponent }>> = {
  maze: { label: 'Maze', Body: MazeTab },
  file: { label: 'File', Body: FileTab },
  explain: { label: 'Explain', Body: ExplainTab },
  learn: { label: 'Learn', Body: LearnTab },
  history: { label: 'History', Body: HistoryTab },
  room: { label: 'Room', Body: RoomTab },
}
const NAMES = Object.keys(TABS) as PanelTab[]

/** Everything that is not needed for drawing. It takes room from the maze and never covers it. */
export function Panel(): JSX.Element {
  const { layout } = useWorkspace()
  const current = layout.tab.value
  const { label, Body } = TABS[current]
  const tabs = useRef<HTMLDivElement>(null)
  // A panel that was opened by keyboard takes the focus, and hands it back when it closes.
  useLayoutEffect(() => {
    const opener = document.activeElement
    if (!(opener instanceof HTMLElement) || !opener.matches(':focus-visible, body'))
      return undefined
    tabs.current?.querySelector<HTMLElement>('[aria-selected=true]')?.focus()
    return () => opener.focus()
  }, [])
  const onKeyDown = ({ key, currentTarget }: TargetedKeyboardEvent<HTMLElement>): void => {
    const step = { ArrowRight: 1, ArrowLeft: NAMES.length - 1 }[key]
    if (!step) return
    const next = (NAMES.indexOf(current) + step) % NAMES.length
    layout.showTab(NAMES[next])
    currentTarget.querySelectorAll('button')[next].focus()
  }
  return (
    <aside class="panel" aria-label="Menu">
      <div class="heading">
        <div ref={tabs} role="tablist" onKeyDown={onKeyDown}>
          {NAMES.map((name) => (
            <button
              key={name}
              type="button"
              role="tab"
              aria-selected={name === current}
              tabIndex={name === current ? 0 : -1}
              onClick={() => layout.showTab(name)}
            >
              {TABS[name].label}
            </button>
          ))}
        </div>
        <IconButton label="Close the menu" onClick={() => layout.togglePanel()}>
          <X />
        </IconButton>
      </div>
      <div key={current} class="tab" role="tabpanel" aria-label={label}>
        <Body />
        <button type="button" class="quiet wide-only" onClick={() => layout.open('shortcuts')}>
          Shortcuts <kbd>?</kbd>
        </button>
      </div>
    </aside>
  )
}
