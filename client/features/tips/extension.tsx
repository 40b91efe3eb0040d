import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { gridOf } from '../../../common/maze/grid/list.ts'
import { centreOf } from '../../../common/maze/grid/plane.ts'
import { useEditor } from '../../editor/components/context.tsx'
import type { Editor } from '../../editor/editor.ts'
import type { Extension } from '../../editor/extension.ts'
import { SMALLEST_MARKER, toScreen } from '../../editor/viewport.ts'
import { placeTip } from './place.ts'
import { explainMarker, watchPointedCell } from './pointing.ts'
import './tips.css'

/** In CSS pixels. */
const FINGERTIP = 56

export function extension(editor: Editor): Extension {
  const pointed = watchPointedCell(editor)
  const Tips = (): JSX.Element => (
    <div aria-live="polite">
      {pointed.value !== undefined && <Tip key={pointed.value} index={pointed.value} />}
    </div>
  )
  return { parts: { onMaze: Tips } }
}

function Tip({ index }: { index: number }): JSX.Element {
  const { shownMaze, viewport, toolbox } = useEditor()
  const element = useRef<HTMLParagraphElement>(null)
  const [maze, view, screen] = [shownMaze.value, viewport.view.value, viewport.screen.value]
  // Its size is known only once its text is on the page.
  useLayoutEffect(() => {
    if (!element.current) return
    const isTouch = toolbox.hover.peek() === null
    const side = Math.max(view.size, isTouch ? FINGERTIP : SMALLEST_MARKER)
    const [across, down] = toScreen(view, centreOf(gridOf(maze), index))
    const marker = { x: across - side / 2, y: down - side / 2, width: side, height: side }
    const [x, y] = placeTip(marker, element.current.getBoundingClientRect(), screen)
    element.current.style.translate = `${Math.round(x)}px ${Math.round(y)}px`
  })
  return (
    <p ref={element} class="marker-tip" data-testid="tip">
      {explainMarker(maze, index)}
    </p>
  )
}
