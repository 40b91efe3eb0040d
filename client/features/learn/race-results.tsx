import type { JSX } from 'preact'
import type { RaceResults as Results } from '../../../common/protocol/lesson.ts'
import { describeRoute } from '../../../common/solve/describe.ts'
import { counted, formatNumber } from '../../../common/words.ts'
import { Button } from '../../widgets/button.tsx'
import { Dialog } from '../../widgets/dialog.tsx'
import { download } from '../../widgets/download.ts'
import { Section } from '../../widgets/fields.tsx'
import { useLearning } from './learning.ts'
import { compareWalk, resultsAsCsv, standingsOf, whatDecides } from './standings.ts'

export function RaceResults(): JSX.Element | null {
  const { racing, editor } = useLearning()
  const results = racing.results.value
  if (racing.shownRace.value === null) return null
  const close = (): void => {
    racing.shownRace.value = null
  }
  const isOffline = editor.session.saveState.value === 'offline'
  return (
    <Dialog title="Race results" isSticky onClose={close}>
      {results === undefined ? (
        <p role="status">{isOffline ? 'They will appear once you are back online.' : 'Loading…'}</p>
      ) : (
        <LateSteps results={results} />
      )}
      {results === null && <p>The race is over, with no walks to compare.</p>}
      {results && <Table results={results} />}
    </Dialog>
  )
}

function LateSteps({ results }: { results: Results | null }): JSX.Element | null {
  const { racing, editor } = useLearning()
  const walked = racing.walked.value
  const author = editor.session.access.value?.author
  const counts = results?.walks.find((walk) => walk.author === author)?.steps ?? 0
  const late = walked?.race === racing.shownRace.value ? walked.moves.length - counts : 0
  if (late <= 0) return null
  return (
    <p class="caution">
      The race ended before your last {counted(late, 'step')} reached the server.
    </p>
  )
}

function Table({ results }: { results: Results }): JSX.Element {
  const { number, shortest, hasCosts } = results
  const best = hasCosts ? 'cheapest' : 'shortest'
  const save = (): void =>
    download(new File([resultsAsCsv(results)], `race-${number}.csv`, { type: 'text/csv' }))
  return (
    <>
      <p>
        {whatDecides(hasCosts)}{' '}
        {shortest ? `The ${best} path has ${describeRoute(shortest)}.` : 'This maze has no route.'}
      </p>
      <table class="figures standings">
        <thead>
          <tr>
            <th>Place</th>
            <th>Walker</th>
            <th>Steps</th>
            {hasCosts && <th>Cost</th>}
            <th>Result</th>
          </tr>
        </thead>
        <tbody>
          {standingsOf(results).map(({ author, place, name, steps, cost }) => (
            <tr key={author}>
              <td>{place}</td>
              <th>
                <bdi>{name}</bdi>
              </th>
              <td>{formatNumber(steps)}</td>
              {hasCosts && <td>{formatNumber(cost)}</td>}
              <td>
                {place && shortest ? compareWalk(cost, shortest, hasCosts) : 'did not arrive'}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="actions">
        <small>The results stay in the menu, under Learn.</small>
        <Button onClick={save}>Save as CSV</Button>
      </div>
    </>
  )
}

const ENDED_AT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

/** The races whose results the room keeps, the latest first. */
export function PastRaces(): JSX.Element | null {
  const { racing, editor } = useLearning()
  const races = editor.session.lesson.races.value
  if (races.length === 0) return null
  return (
    <Section title="Results">
      {races.toReversed().map(({ race, number, time }) => (
        <Button
          key={race}
          onClick={() => {
            racing.shownRace.value = race
          }}
        >
          Race {number} <small>{ENDED_AT.format(time * 1000)}</small>
        </Button>
      ))}
    </Section>
  )
}
