import type { Direction } from '../../../common/maze/direction.ts'
import type { Workspace } from '../workspace.ts'
import { nameKey, SHORTCUTS } from './shortcuts.ts'

export const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowUp: 'up',
}
const LONG_STEP = 10

/** Whether an event belongs to a text field or a dialog rather than to the maze. */
export function isForPage({ target }: Event): boolean {
  const fields = 'input:not([type=checkbox], [type=radio], [type=range]), textarea, select, dialog'
  return target instanceof Element && target.closest(fields) !== null
}

export function listenToKeys(stage: HTMLElement, workspace: Workspace, stop: AbortSignal): void {
  const { cellCursor, session } = workspace

  const runShortcut = (event: KeyboardEvent): boolean => {
    const key = nameKey(event)
    const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(key))
    if (!shortcut || (shortcut.edits && !session.canEdit.peek())) return false
    shortcut.run(workspace, key)
    return true
  }

  const steerCursor = (event: KeyboardEvent): boolean => {
    const direction = ARROWS[event.key]
    if (event.altKey) return false
    if (direction) {
      const isLong = event.ctrlKey || event.metaKey
      cellCursor.step(direction, event.shiftKey ? 0 : isLong ? LONG_STEP : 1)
      workspace.showCursor(workspace.toolbox.hover.peek())
    } else if (event.key === ' ') cellCursor.holdSpace()
    else if (event.key === 'Enter' && !event.repeat) cellCursor.toggleDrag()
    else return false
    return true
  }

  const steerActivity = ({ key, repeat, target }: KeyboardEvent, isOnMaze: boolean): boolean => {
    const act = workspace.activity.peek()?.keys?.[key]
    const usesKey =
      target instanceof Element && target.matches(key === ' ' ? '*' : '[role=tab], input')
    if (!act || (usesKey && !isOnMaze)) return false
    act(repeat)
    return true
  }

  const onKeyDown = (event: KeyboardEvent): void => {
    if (isForPage(event)) return
    // On a button these keys are the button's.
    const isOnMaze = event.target === stage || event.target === document.body
    if (steerActivity(event, isOnMaze) || (isOnMaze && steerCursor(event)) || runShortcut(event))
      event.preventDefault()
  }
  const onBlur = (): void => {
    cellCursor.spendSpace()
    cellCursor.releaseSpace()
  }

  addEventListener('keydown', onKeyDown, { signal: stop })
  addEventListener('keyup', ({ key }) => key === ' ' && cellCursor.releaseSpace(), { signal: stop })
  addEventListener('blur', onBlur, { signal: stop })
}
