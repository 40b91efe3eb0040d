import type { JSX } from 'preact'
import { describeRoute } from '../../../common/solve/describe.ts'
import { useEditor } from '../../editor/components/context.tsx'
import { placedAt } from '../../editor/components/cursors.tsx'
import { useInsights } from './insights.ts'

/** Beside the pointer: the length that a click would give, where that differs from now. */
export function PreviewChip(): JSX.Element | null {
  const { routes, toolbox, viewport } = useEditor()
  const preview = useInsights().preview.value
  const now = routes.solution.value?.route
  if (!preview?.isCurrent || !routes.isCurrent.value) return null
  const { length } = preview.value
  const at = toolbox.hover.value
  if (!at || (length?.steps === now?.steps && length?.cost === now?.cost)) return null
  const seen = viewport.visible.value
  const isNearRight = (seen.x + seen.width - at[0]) * viewport.view.value.size < 170
  const isNearBottom = (seen.y + seen.height - at[1]) * viewport.view.value.size < 44
  return (
    <div
      class="pinned preview"
      data-side={isNearRight ? 'left' : 'right'}
      data-level={isNearBottom ? 'above' : 'below'}
      style={{ transform: placedAt(viewport.view.value, at) }}
    >
      <span data-testid="preview">→ {length ? describeRoute(length) : 'No route'}</span>
    </div>
  )
}
