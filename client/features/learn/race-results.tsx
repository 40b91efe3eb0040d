import type { JSX } from 'preact'
import type { Walker } from '../../../common/protocol/lesson.ts'
import { describeRoute } from '../../../common/solve/describe.ts'
import type { RouteLength } from '../../../common/solve/route.ts'
import { formatNumber } from '../../../common/words.ts'
import { Dialog } from '../../widgets/dialog.tsx'
import { useLearning } from './learning.ts'

export function compareWalk(
  { hasArrived, cost }: Pick<Walker, 'hasArrived' | 'cost'>,
  shortest: RouteLength | null,
): string {
  if (!hasArrived || !shortest) return 'did not arrive'
  return cost <= shortest.cost ? 'shortest' : `${formatNumber(cost - shortest.cost)} longer`
}

export function RaceResults(): JSX.Element | null {
  const { walking } = useLearning()
  const results = walking.results.value
  if (!results) return null
  const { standings, shortest } = results
  return (
    <Dialog
      title="Race results"
      isSticky
      onClose={() => {
        walking.results.value = null
      }}
    >
      <p>
        {shortest ? `The shortest path has ${describeRoute(shortest)}.` : 'This maze has no route.'}
      </p>
      <table class="figures">
        <thead>
          <tr>
            <th>Walker</th>
            <th>Walked</th>
            <th>Result</th>
          </tr>
        </thead>
        <tbody>
          {standings.map((standing) => (
            <tr key={standing.author}>
              <th>
                <bdi>{standing.name}</bdi>
              </th>
              <td>{describeRoute(standing)}</td>
              <td>{compareWalk(standing, shortest)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  )
}
