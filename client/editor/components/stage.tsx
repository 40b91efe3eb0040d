import { useComputed } from '@preact/signals'
import type { JSX, RefObject } from 'preact'
import { useId } from 'preact/hooks'
import { useMeasured } from '../../widgets/hooks.ts'
import { paintGhost, paintGround, paintPointers, paintRoute, paintStandIn } from '../layers.ts'
import { Place, useEditor } from './context.tsx'
import { Cursors, Pings } from './cursors.tsx'
import { Layer } from './layer.tsx'
import './stage.css'

const HELP =
  'Arrow keys move a cursor, and Space uses the tool. Press the question mark for all shortcuts.'

interface StageProps {
  readonly element: RefObject<HTMLDivElement | null>
  /** What a screen reader says of its keys. */
  readonly help?: string
}

/** The drawing area. */
export function Stage({ element, help = HELP }: StageProps): JSX.Element {
  const editor = useEditor()
  const { viewport, toolbox, cellCursor } = editor
  const helpId = useId()
  useMeasured(element, viewport.screen)
  const view = useComputed(() => {
    const { x, y, size } = viewport.view.value
    return `${x} ${y} ${size}`
  })
  const cursor = useComputed(() =>
    cellCursor.space.value === 'up' ? toolbox.tool.value.cursor : 'grab',
  )
  const standIn = editor.standIn.value
  const layer = (paint: typeof paintGround): JSX.Element => (
    <Layer key={paint} frame={() => editor.framing} paint={(scene) => paint(scene, editor)} />
  )
  return (
    <div
      ref={element}
      class="stage"
      role="application"
      aria-label={standIn?.label ?? 'Maze'}
      aria-describedby={helpId}
      aria-busy={standIn?.isBusy.value}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus to get its keys
      tabIndex={0}
      data-view={view}
      style={{ cursor: cursor.value }}
    >
      {(standIn ? [paintStandIn] : [paintGround, paintGhost, paintRoute, paintPointers]).map(layer)}
      {!standIn && (
        <>
          <Place name="layers" />
          <Pings />
          <Cursors />
          <Place name="onMaze" />
        </>
      )}
      <p id={helpId} hidden>
        {standIn?.help ?? help}
      </p>
    </div>
  )
}
