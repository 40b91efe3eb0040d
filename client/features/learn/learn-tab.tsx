import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { SEARCH_NAMES, SEARCHES, type SearchName } from '../../../common/search/names.ts'
import { formatNumber } from '../../../common/words.ts'
import { Button } from '../../widgets/button.tsx'
import { Checkbox, Section, Select } from '../../widgets/fields.tsx'
import { useLearning } from './learning.ts'
import { PastRaces } from './race-results.tsx'

const LABELS = Object.fromEntries(
  SEARCH_NAMES.map((name) => [name, SEARCHES[name].label]),
) as Record<SearchName, string>

export function LearnTab(): JSX.Element {
  const learning = useLearning()
  const { racing, editor } = learning
  const isHost = editor.isHost.value
  const walk = (): void => {
    learning.practise()
    editor.layout.makeRoom()
  }
  if (racing.race.value !== null)
    return <p>A race is on. The rest is back when the host ends it.</p>
  return (
    <>
      <Section title="Watch a search">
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
        {isHost && <SolutionSwitch />}
      </Section>
      <Section title="Walk">
        <div class="row">
          <Button onClick={walk}>Walk the maze</Button>
          {isHost && <Button onClick={() => learning.startRace()}>Start a race</Button>}
        </div>
        {!isHost && <small>Only the host can start a race.</small>}
      </Section>
      <PastRaces />
    </>
  )
}

function SolutionSwitch(): JSX.Element {
  const learning = useLearning()
  /** Shown until the server has answered, or the host has thought better of it. */
  const wanted = useSignal<boolean | null>(null)
  const isHidden = wanted.value ?? learning.editor.session.rules.value.isSolutionHidden
  const toggle = async (): Promise<void> => {
    wanted.value = !isHidden
    await learning.setSolutionHidden(!isHidden)
    wanted.value = null
  }
  return (
    <>
      <Checkbox checked={isHidden} onChange={toggle}>
        Hide the solution from everyone
      </Checkbox>
      <small>It is no secret: every browser holds the maze, and can work it out.</small>
    </>
  )
}

function SearchChoice({ isHost }: { isHost: boolean }): JSX.Element {
  const learning = useLearning()
  const { stepping, presenting, editor } = learning
  const choice = useSignal<readonly SearchName[]>(['bfs'])
  const steered = stepping.steered.value
  // Always read, so that the lists go back to what is shown if the host keeps an open question.
  const picked = choice.value
  const chosen = steered?.searches ?? picked
  const [first, second] = [chosen[0], chosen.at(1) ?? ('none' as const)]
  const choose = (...names: (SearchName | 'none')[]): void => {
    choice.value = [...new Set(names)].filter((name) => name !== 'none')
    if (steered) learning.watch(choice.value)
  }
  const step = (): void => {
    learning.watch(chosen)
    editor.layout.makeRoom()
  }
  const present = async (): Promise<void> => {
    await learning.togglePresenting(chosen)
    if (stepping.isPresenting.peek()) editor.layout.makeRoom()
  }
  return (
    <>
      <div class="row">
        <Select
          label="Search"
          value={first}
          options={LABELS}
          onChange={(name) => choose(name, second)}
        />
        <Select
          label="Beside"
          value={second}
          options={{ none: 'None', ...LABELS }}
          onChange={(name) => choose(first, name)}
        />
      </div>
      <div class="row">
        <Button class="primary" disabled={stepping.isPresenting.value} onClick={step}>
          Step through it
        </Button>
        {isHost && (
          <Button aria-pressed={presenting.presentation.value !== null} onClick={present}>
            Present
          </Button>
        )}
      </div>
      {learning.activity.value === 'stepper' && <Legend />}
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
