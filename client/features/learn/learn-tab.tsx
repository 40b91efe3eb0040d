import { useSignal, useSignalEffect } from '@preact/signals'
import type { JSX } from 'preact'
import { SEARCH_NAMES, SEARCHES, type SearchName } from '../../../common/search/names.ts'
import { formatNumber } from '../../../common/words.ts'
import { Button } from '../../widgets/button.tsx'
import { Checkbox, Dropdown, Section } from '../../widgets/fields.tsx'
import { flip } from '../../widgets/flip.ts'
import { useLearning } from './learning.ts'

const LABELS = Object.fromEntries(
  SEARCH_NAMES.map((name) => [name, SEARCHES[name].label]),
) as Record<SearchName, string>

export function LearnTab(): JSX.Element {
  const learning = useLearning()
  const { stepping, walking, editor } = learning
  const { rules, people } = editor.session
  const isHost = editor.isHost.value
  if (walking.race.value !== null)
    return <p>A race is on. The rest is back when the host ends it.</p>
  const isHidden = rules.value.isSolutionHidden
  return (
    <>
      <Section title="Watch a search">
        {people.presenter.value && !stepping.isFollowing.value && !stepping.isPresenting.value && (
          <Button class="primary" onClick={() => stepping.rejoin()}>
            Back to the presentation
          </Button>
        )}
        {learning.maySearch.value ? (
          <SearchChoice isHost={isHost} />
        ) : (
          <small>Not while the host hides the solution.</small>
        )}
      </Section>
      <Section title="Check a path">
        <textarea
          aria-label="Path"
          rows={3}
          spellcheck={false}
          placeholder={'[8, 4, 5]   (0,0) (0,1)   RDLU'}
          value={learning.pathText.value}
          onInput={({ currentTarget }) => learning.checkPath(currentTarget.value)}
        />
        {isHost && (
          <Checkbox checked={isHidden} onChange={() => learning.setSolutionHidden(!isHidden)}>
            Hide the solution from everyone
          </Checkbox>
        )}
      </Section>
      <Section title="Walk">
        <div class="row">
          <Button onClick={() => learning.walk()}>Walk the maze</Button>
          {isHost && <Button onClick={() => learning.startRace()}>Start a race</Button>}
        </div>
      </Section>
    </>
  )
}

function SearchChoice({ isHost }: { isHost: boolean }): JSX.Element {
  const learning = useLearning()
  const { stepping } = learning
  const [first = 'bfs', second = 'none'] = stepping.own.peek()?.searches ?? []
  const search = useSignal<SearchName>(first)
  const rival = useSignal<SearchName | 'none'>(second)
  const chosen = (): SearchName[] =>
    [...new Set([search.value, rival.value])].filter((name) => name !== 'none')
  useSignalEffect(() => {
    const searches = chosen()
    const own = stepping.own.peek()
    if (own && own.searches.join() !== searches.join()) learning.watch(searches)
  })
  const togglePresenting = (): void => {
    if (!stepping.own.peek()) learning.watch(chosen())
    flip(stepping.isPresenting)
  }
  return (
    <>
      <div class="row">
        <Dropdown label="Search" value={search} options={LABELS} />
        <Dropdown label="Beside" value={rival} options={{ none: 'None', ...LABELS }} />
      </div>
      <div class="row">
        <Button class="primary" onClick={() => learning.watch(chosen())}>
          Step through it
        </Button>
        {isHost && (
          <Button aria-pressed={stepping.isPresenting.value} onClick={togglePresenting}>
            Present
          </Button>
        )}
      </div>
      {learning.lesson.value === 'stepper' && <Legend />}
      <details
        open={learning.wantsTable.value}
        onToggle={({ currentTarget }) => {
          learning.wantsTable.value = currentTarget.open
        }}
      >
        <summary>Compare all six</summary>
        <SearchTable />
      </details>
    </>
  )
}

function Legend(): JSX.Element {
  return (
    <small class="legend">
      <span data-tint="visited">Visited</span> <span data-tint="frontier">Frontier</span> Arrows
      point to parents. In A*, a cell shows f, with g top left and h top right.
    </small>
  )
}

function SearchTable(): JSX.Element {
  const table = useLearning().table.value
  if (!table) return <p>Searching…</p>
  return (
    <div class="stack" aria-busy={!table.isCurrent}>
      <table class="figures">
        <thead>
          <tr>
            <th>Search</th>
            <th>Expanded</th>
            <th>Cost</th>
          </tr>
        </thead>
        <tbody>
          {table.value.map(({ name, expanded, route, leastCost }) => (
            <tr key={name}>
              <th>{LABELS[name]}</th>
              <td>{formatNumber(expanded)}</td>
              <td>
                {leastCost || '⚠ '}
                {route ? formatNumber(route.cost) : 'none'}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {table.value.map(
        ({ name, leastCost, sentence }) =>
          leastCost || (
            <small key={name}>
              <b>{LABELS[name]}.</b> {sentence}
            </small>
          ),
      )}
    </div>
  )
}
