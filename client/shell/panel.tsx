import { X } from 'lucide-preact'
import type { JSX, RefObject, TargetedKeyboardEvent } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { useEditor } from '../editor/components/context.tsx'
import type { Tab } from '../editor/extension.ts'
import { Button, IconButton } from '../widgets/button.tsx'

interface PanelProps {
  readonly tab: Tab
  readonly stage: RefObject<HTMLElement | null>
}

/** Everything that is not needed for drawing. It takes room from the maze and never covers it. */
export function Panel({ tab: { name: current, Body }, stage }: PanelProps): JSX.Element {
  const { layout, tabs } = useEditor()
  const names = tabs.value.map(({ name }) => name)
  const panel = useRef<HTMLElement>(null)
  useLayoutEffect(() => (panel.current ? borrowFocus(panel.current, stage) : undefined), [stage])

  const onKeyDown = ({ key, currentTarget }: TargetedKeyboardEvent<HTMLElement>): void => {
    const step = { ArrowRight: 1, ArrowLeft: names.length - 1 }[key]
    if (!step) return
    const next = (names.indexOf(current) + step) % names.length
    layout.showTab(names[next])
    currentTarget.querySelectorAll('button')[next].focus()
  }

  return (
    <aside ref={panel} class="panel" aria-label="Menu">
      <div class="heading">
        <div role="tablist" onKeyDown={onKeyDown}>
          {names.map((name) => (
            <Button
              key={name}
              role="tab"
              aria-selected={name === current}
              tabIndex={name === current ? 0 : -1}
              onClick={() => layout.showTab(name)}
            >
              {name}
            </Button>
          ))}
        </div>
        <IconButton Icon={X} label="Close the menu" onClick={() => layout.togglePanel()} />
      </div>
      <div key={current} class="tab" role="tabpanel" aria-label={current}>
        <Body />
        <Button class="quiet wide-only" onClick={() => layout.open('shortcuts')}>
          Shortcuts <kbd>?</kbd>
        </Button>
      </div>
    </aside>
  )
}

/**
 * A panel that was opened by keyboard takes the focus. If it has the focus when it closes, that goes
 * back to the control that opened it, or else to the maze.
 */
function borrowFocus(panel: HTMLElement, stage: PanelProps['stage']): () => void {
  const active = document.activeElement
  const isByKeyboard = active instanceof HTMLElement && active.matches(':focus-visible, body')
  if (isByKeyboard) panel.querySelector<HTMLElement>('[aria-selected=true]')?.focus()
  return () => {
    const { activeElement, body } = document
    if (activeElement !== body && !panel.contains(activeElement)) return
    const opener = isByKeyboard && active !== body && active.isConnected ? active : stage.current
    opener?.focus({ preventScroll: true })
  }
}
