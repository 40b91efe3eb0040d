import type { JSX } from 'preact'
import { cellName } from '../../../common/maze/geometry.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { SEARCHES } from '../../../common/search/names.ts'
import type { VisitComparison } from '../../../common/search/visits.ts'
import { counted, formatNumber } from '../../../common/words.ts'
import { Button } from '../../widgets/button.tsx'
import { useLearning } from './learning.ts'
import type { Replaying } from './replaying.ts'
import type { SearchView } from './search.worker.ts'

/** Where the replayed program parts from the search beside it. */
export function ReplayReport({ name }: { name: string }): JSX.Element {
  const learning = useLearning()
  const { editor, replaying, comparison, views, stepping } = learning
  const [compared, reference] = [comparison.value, views.value?.value[0]]
  const isKnown = replaying.isCurrent.value && compared?.isCurrent && reference
  const parting = learning.parting.value
  const words = isKnown
    ? describeComparison(
        editor.shared.maze.value,
        compared.value,
        reference,
        replaying.trace.value?.isLogCut,
      )
    : describeLack(replaying)
  return (
    <div class="report">
      <p class="sentence" data-testid="parting">
        <b>
          <bdi>{name}</bdi>.
        </b>{' '}
        {words}
      </p>
      <div class="queues">
        {parting && (
          <Button class="parting" onClick={() => stepping.seek(parting.step)}>
            Go to step {formatNumber(parting.step)}
          </Button>
        )}
      </div>
    </div>
  )
}

function describeLack({ program, isCurrent, trace }: Replaying): string {
  const report = program.value?.report
  if (!isCurrent.value || !report) return 'It has not run on this maze yet.'
  if (report.caution) return report.caution
  return trace.value?.visited.length ? 'Comparing…' : `It has logged no visits. ${report.message}`
}

function describeComparison(
  maze: Maze,
  { order, repeats, parting }: VisitComparison,
  reference: SearchView,
  isLogCut = false,
): string {
  const { label } = SEARCHES[reference.name]
  const skipped = repeats > 0 ? ` Not replayed: ${counted(repeats, 'repeated visit')}.` : ''
  if (parting) {
    const [logged, expected] = [parting.logged, parting.expected].map((at) => cellName(maze, at))
    return `They part at step ${formatNumber(parting.step)}: it takes ${logged}, and ${label} takes ${expected}.${skipped}`
  }
  const same = `It takes the same cells as ${label} for ${counted(Math.min(order.length, reference.length), 'step')}`
  if (order.length === reference.length && !isLogCut) return `${same}.${skipped}`
  if (order.length >= reference.length) return `${same}, and then it goes on.${skipped}`
  return `${same}${isLogCut ? '. The rest is too long to send' : ', and then its log ends'}.${skipped}`
}
