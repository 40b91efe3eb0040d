import type { JSX } from 'preact'
import { describeRoute } from '../../../common/solve/describe.ts'
import { useEditor } from '../../editor/components/context.tsx'
import { labelSides, placedAt } from '../../editor/components/pinning.ts'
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
  const view = viewport.view.value
  return (
    <div
      class="pinned pointer-label preview"
      style={{ transform: placedAt(view, at) }}
      {...labelSides(view, viewport.screen.value, at)}
    >
      <span data-testid="preview">→ {length ? describeRoute(length) : 'No route'}</span>
    </div>
  )
}
