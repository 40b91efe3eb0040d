import type { Point } from '../../../common/maze/geometry.ts'
import { isForPage } from '../../editor/input/keyboard.ts'
import { listenToPointers } from '../../editor/input/pointer.ts'
import { nameKey, SHORTCUTS } from '../../editor/input/shortcuts.ts'
import type { Workspace } from '../../editor/workspace.ts'
import type { Player } from './player.ts'

/** The shortcuts that mean the same in the past. No other reaches the present from there. */
const KEPT_SHORTCUTS = SHORTCUTS.filter(({ keys }) =>
  ['+', '-', '0', 'I', 'M', '?'].includes(keys[0]),
)

const PAN_PIXELS = 80
const PANS: Readonly<Record<string, Point>> = {
  ArrowRight: [-PAN_PIXELS, 0],
  ArrowDown: [0, -PAN_PIXELS],
  ArrowLeft: [PAN_PIXELS, 0],
  ArrowUp: [0, PAN_PIXELS],
}
const STEPS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowLeft: -1,
  Home: -Infinity,
  End: Infinity,
}

/** The pointers and keys of the past: they pan, zoom and move through time, and nothing else. */
export function listenInPast(
  stage: HTMLElement,
  workspace: Workspace,
  player: Player,
  stop: AbortSignal,
): void {
  const { viewport, layout, notices } = workspace

  const steer = ({ key, shiftKey, repeat, target }: KeyboardEvent): boolean => {
    const isOnMaze = target === stage || target === document.body
    const isOnSlider = target instanceof HTMLInputElement && target.type === 'range'
    if (!isOnMaze && !isOnSlider) return false
    if (key === ' ') {
      if (!repeat) player.toggle()
    } else if (shiftKey && key in PANS) viewport.panBy(...PANS[key])
    else if (isOnMaze && key in STEPS) player.step(STEPS[key])
    else return false
    return true
  }

  const onKeyDown = (event: KeyboardEvent): void => {
    if (isForPage(event)) return
    const key = nameKey(event)
    const shortcut = KEPT_SHORTCUTS.find(({ keys }) => keys.includes(key))
    if (shortcut) shortcut.run(workspace, key)
    else if (key === 'Escape') layout.leavePast()
    else if (key !== event.key || !steer(event)) return
    event.preventDefault()
  }

  const refuse = (event: Event): void => {
    if (isForPage(event)) return
    event.preventDefault()
    if (event.type !== 'dragover') notices.hint('The past cannot be changed. Go back to now first.')
  }

  const options = { signal: stop }
  // Alt-click would point others at a cell of another maze.
  const stopPointing = (event: PointerEvent): void => {
    if (event.altKey) event.stopImmediatePropagation()
  }
  stage.addEventListener('pointerdown', stopPointing, options)
  listenToPointers(stage, workspace, stop)
  addEventListener('keydown', onKeyDown, options)
  for (const type of ['paste', 'dragover', 'drop']) addEventListener(type, refuse, options)
}
