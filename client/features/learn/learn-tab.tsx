import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import {
  HEURISTICS,
  type HeuristicName,
  heuristicIn,
  heuristicsFor,
  SEARCH_NAMES,
  SEARCHES,
  type SearchName,
  searchesFor,
  usesHeuristic,
  whyInadmissible,
} from '../../../common/search/names.ts'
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
  const maze = editor.shownMaze.value
  const offered = pickFrom(LABELS, [...searchesFor(maze), ...chosen])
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
          options={offered}
          onChange={(name) => choose(name, second)}
        />
        <Select
          label="Beside"
          value={second}
          options={{ none: 'None', ...offered }}
          onChange={(name) => choose(first, name)}
        />
      </div>
      {chosen.some((name) => !searchesFor(maze).includes(name)) && (
        <small class="caution">Jumps need squares, so on this grid it runs as A*.</small>
      )}
      {chosen.some(usesHeuristic) && <HeuristicChoice searches={chosen} />}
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
      {learning.activity.value === 'stepper' && (
        <Legend hasJumps={chosen.includes('jps') && maze.grid === 'square'} />
      )}
      <details
        open={learning.wantsTable.value}
        onToggle={({ currentTarget }) => {
          learning.wantsTable.value = currentTarget.open
        }}
      >
        <summary>Compare them all</summary>
        <SearchTable />
      </details>
    </>
  )
}

function HeuristicChoice({ searches }: { searches: readonly SearchName[] }): JSX.Element {
  const learning = useLearning()
  const maze = learning.editor.shownMaze.value
  const steered = learning.stepping.steered.value
  const picked = learning.heuristic.value
  const chosen = heuristicIn(maze, steered ? steered.heuristic : picked)
  const choose = (name: HeuristicName): void => {
    learning.heuristic.value = name
    if (steered) learning.watch(searches)
  }
  const caution = whyInadmissible(maze, chosen)
  return (
    <>
      <Select
        label="Heuristic"
        value={chosen}
        options={pickFrom(HEURISTICS, heuristicsFor(maze))}
        onChange={choose}
      />
      <small data-testid="admissible" class={caution ? 'caution' : undefined}>
        {caution ?? 'Admissible: it never overestimates, so A* finds a shortest path.'}
      </small>
    </>
  )
}

function pickFrom<Name extends string>(
  labels: Readonly<Record<Name, string>>,
  names: readonly Name[],
): Record<Name, string> {
  return Object.fromEntries(names.map((name) => [name, labels[name]])) as Record<Name, string>
}

function Legend({ hasJumps }: { hasJumps: boolean }): JSX.Element {
  return (
    <small class="legend">
      <span data-tint="visited">Visited</span> <span data-tint="frontier">Frontier</span> Arrows
      point to parents{hasJumps && ', and a violet line is a jump'}. In A*, a cell shows f, with g
      top left and h top right.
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
