import type { JSX } from 'preact'
import { Choice } from '../../widgets/fields.tsx'
import { useInsights } from './insights.ts'

export function ContestRules(): JSX.Element | null {
  const insights = useInsights()
  const { offersRules, wantsRules, contest, brokenRules, editor } = insights
  if (!offersRules.value) return null
  const broken = brokenRules.value
  return (
    <details
      open={wantsRules.value}
      onToggle={({ currentTarget }) => insights.showRules(currentTarget.open)}
    >
      <summary>Micromouse contest rules</summary>
      <div class="stack facts" data-testid="contest-rules" aria-busy={!broken?.isCurrent}>
        <Choice
          label="Contest"
          value={contest}
          options={{ classic: 'Classic', 'half-size': 'Half-size' }}
        />
        {broken?.value.length === 0 && <p>No rule is broken.</p>}
        {broken?.value.map(({ rule, fault }) => (
          <p key={rule} class="rule">
            {rule}. <small>{fault}</small>
          </p>
        ))}
        {editor.hidesSolution.value && (
          <small>Rules about the route are left out while the host hides the solution.</small>
        )}
      </div>
    </details>
  )
}
