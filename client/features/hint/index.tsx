import { computed, signal } from '@preact/signals'
import type { JSX } from 'preact'
import * as v from 'valibot'
import type { Feature } from '../../editor/editor.ts'
import { TOOLS } from '../../editor/tools/tools.ts'
import { Stored } from '../../storage/stored.ts'
import { roomForHint } from './room.ts'
import './hint.css'

/** Tells a newcomer to click and draw, until this browser has drawn. */
export const hint: Feature = ({ canEdit, mode, toolbox, layout, shared, viewport, lifetime }) => {
  const stored = new Stored('mazeroom.drawn.1', v.boolean(), () => false)
  const hasDrawn = signal(stored.read())
  lifetime.add(
    stored.watch(() => {
      hasDrawn.value ||= stored.read()
    }),
    shared.ownEdits.listen(({ action }) => {
      if (action.type === 'paint' && !hasDrawn.peek()) hasDrawn.value = stored.write(true)
    }),
  )
  const isShown = computed(
    () =>
      !hasDrawn.value &&
      canEdit.value &&
      mode.value.name === 'draw' &&
      toolbox.tool.value === TOOLS.brush &&
      !layout.isProjecting.value,
  )

  function Hint(): JSX.Element | null {
    if (!isShown.value) return null
    const room = roomForHint(viewport.mazeSize(), viewport.view.value, viewport.screen.value)
    // Beside the menu or more tools, a phone's maze is too small to have any of it covered.
    if (room.isOverCells && (layout.isPanelOpen.value || layout.hasMoreTools.value)) return null
    return (
      <div class="first-hint" data-side={room.side} style={{ '--depth': `${room.depth}px` }}>
        <p data-testid="hint" data-over-cells={room.isOverCells}>
          {matchMedia('(pointer: coarse)').matches ? 'Tap' : 'Click'} or drag to draw walls
        </p>
      </div>
    )
  }
  return { parts: { layers: Hint } }
}
