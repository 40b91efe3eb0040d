import type { JSX, RenderableProps } from 'preact'
import type { TeleporterSaving } from '../../../common/analyse/facts.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { hasFourMoves } from '../../../common/maze/moves.ts'
import { counted, formatNumber } from '../../../common/words.ts'
import { Checkbox, Section } from '../../widgets/fields.tsx'
import { ContestRules } from './contest-rules.tsx'
import { type Overlay, useInsights } from './insights.ts'

export function ExplainTab(): JSX.Element {
  return (
    <>
      <Section title="Show">
        <OverlaySwitch overlay="indices">Cell indices</OverlaySwitch>
        <OverlaySwitch overlay="distances">Distance from the start</OverlaySwitch>
      </Section>
      <Section title="Facts">
        <Facts />
      </Section>
      <ContestRules />
    </>
  )
}

function OverlaySwitch({ overlay, children }: RenderableProps<{ overlay: Overlay }>): JSX.Element {
  const insights = useInsights()
  return (
    <Checkbox checked={insights.shows(overlay)} onChange={() => insights.toggle(overlay)}>
      {children}
    </Checkbox>
  )
}

function Facts(): JSX.Element {
  const insights = useInsights()
  const facts = insights.facts.value
  if (insights.editor.hidesSolution.value)
    return <small>No facts or distances while the host hides the solution.</small>
  if (!facts) return <p>Working them out…</p>
  const { unique, teleporter, deadEnds, unreachable, chokepoints } = facts.value
  return (
    <div class="stack facts" data-testid="facts" aria-busy={!facts.isCurrent}>
      <p>{describeUniqueness(unique, facts.maze)}</p>
      {teleporter && <p>{describeSaving(teleporter)}</p>}
      <OverlaySwitch overlay="deadEnds">{counted(deadEnds.length, 'dead end')}</OverlaySwitch>
      <OverlaySwitch overlay="unreachable">
        {counted(unreachable.length, 'unreachable cell')}
      </OverlaySwitch>
      <OverlaySwitch overlay="chokepoints">
        {counted(chokepoints.length, 'chokepoint')}
        <small>Cells that every route must cross</small>
      </OverlaySwitch>
      <small>Tick a line to mark its cells in the maze.</small>
    </div>
  )
}

function describeUniqueness(unique: boolean | null, maze: Maze): string {
  if (unique === null) return 'There is no route.'
  if (unique) return 'The shortest path is unique.'
  const first = maze.grid === 'round' ? 'outward' : 'right'
  const rest = hasFourMoves(maze) ? 'down, left and up' : 'each way clockwise'
  return `Several paths tie for shortest. The one shown prefers ${first}, then ${rest}.`
}

function describeSaving({ costWith, costWithout, saves }: TeleporterSaving): string {
  if (costWith === null) {
    return costWithout === null
      ? 'The teleporter does not help.'
      : 'The teleporter blocks the only way.'
  }
  if (costWithout === null || saves === null) return 'There is no route without the teleporter.'
  if (saves === 0) return 'The teleporter saves nothing.'
  const effect =
    saves > 0 ? `saves ${formatNumber(saves)}` : `is in the way, and adds ${formatNumber(-saves)}`
  return `The teleporter ${effect}: ${formatNumber(costWith)} with it, ${formatNumber(costWithout)} without.`
}
