import type { JSX } from 'preact'
import { cellName } from '../../../common/maze/geometry.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { SEARCHES } from '../../../common/search/names.ts'
import type { VisitComparison } from '../../../common/search/visits.ts'
import { counted, formatNumber } from '../../../common/words.ts'
import { Button } from '../../widgets/button.tsx'
import { useLearning } from './learning.ts'
import type { SearchView } from './search.worker.ts'

/** Where the replayed program parts from the search beside it. */
export function ReplayReport({ name }: { name: string }): JSX.Element {
  const learning = useLearning()
  const { editor, replaying, comparison, views, stepping } = learning
  const [compared, reference] = [comparison.value, views.value?.value[0]]
  const isKnown = replaying.isCurrent.value && compared?.isCurrent && reference
  const parting = learning.parting.value
  const words = isKnown
    ? describeComparison(editor.shared.maze.value, compared.value, reference)
    : describeLack(replaying.isCurrent.value, Boolean(replaying.log.value?.length))
  return (
    <div class="report">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls when the words are long */}
      <p class="sentence" tabIndex={0} data-testid="parting">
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

function describeLack(isCurrent: boolean, hasLog: boolean): string {
  if (!isCurrent) return 'It has not run on this maze yet.'
  return hasLog ? 'Comparing…' : 'It logged no visits on this maze.'
}

function describeComparison(
  maze: Maze,
  { order, repeats, parting }: VisitComparison,
  reference: SearchView,
): string {
  const { label } = SEARCHES[reference.name]
  const skipped = repeats > 0 ? ` Not replayed: ${counted(repeats, 'repeated visit')}.` : ''
  if (parting) {
    const [logged, expected] = [parting.logged, parting.expected].map((at) => cellName(maze, at))
    return `They part at step ${formatNumber(parting.step)}: it takes ${logged}, and ${label} takes ${expected}.${skipped}`
  }
  const shared = counted(Math.min(order.length, reference.length), 'step')
  const end = order.length < reference.length ? ', and then its log ends' : ', and then it goes on'
  return `It takes the same cells as ${label} for ${shared}${order.length === reference.length ? '' : end}.${skipped}`
}
