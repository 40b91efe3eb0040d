import type { JSX } from 'preact'
import { describeRoute } from '../../../common/solve/describe.ts'
import { useEditor } from '../../editor/components/context.tsx'
import { PointerLabel } from '../../editor/components/pointer-label.tsx'
import { useInsights } from './insights.ts'

/** Beside the pointer: the length that a click would give, where that differs from now. */
export function PreviewChip(): JSX.Element | null {
  const { routes, toolbox } = useEditor()
  const preview = useInsights().preview.value
  const now = routes.solution.value?.route
  if (!preview?.isCurrent || !routes.isCurrent.value) return null
  const { length } = preview.value
  const at = toolbox.hover.value
  if (!at || (length?.steps === now?.steps && length?.cost === now?.cost)) return null
  return (
    <PointerLabel at={at} class="preview">
      <span data-testid="preview">→ {length ? describeRoute(length) : 'No route'}</span>
    </PointerLabel>
  )
}
