import { matchesPublished, readScenario } from '../../common/formats/scenario.ts'
import { indexOf } from '../../common/maze/geometry.ts'
import type { Maze } from '../../common/maze/maze.ts'
import { type CostQuery, costQueries } from '../../common/search/jump/queries.ts'
import type { HeuristicName, SearchName } from '../../common/search/names.ts'
import { runSearch } from '../../common/search/run.ts'
import { counted, formatNumber } from '../../common/words.ts'
import { readNamedFile } from './files.ts'
import { EXIT, warn } from './terminal.ts'

interface ScenarioFlags {
  readonly json?: boolean
  readonly algorithm?: SearchName
  readonly heuristic?: HeuristicName
}

const MOST_LISTED = 10

/** Solves each problem of a Moving AI scenario, and compares its cost with the published one. */
export async function solveScenario(maze: Maze, path: string, flags: ScenarioFlags): Promise<void> {
  const { algorithm, heuristic } = flags
  const { problems, warnings } = await readNamedFile(path, (bytes) => readScenario(bytes, maze))
  warn(warnings)
  const costOf: CostQuery = algorithm
    ? (start, goal) =>
        runSearch({ ...maze, start, goals: [goal] }, algorithm, heuristic).route?.cost ?? null
    : costQueries(maze)
  const results = problems.map(({ start, goal, published }) => {
    return { start, goal, cost: costOf(indexOf(maze, start), indexOf(maze, goal)), published }
  })
  const misses = results.filter(({ cost, published }) => !matchesPublished(cost, published))
  const lines = [
    ...misses.slice(0, MOST_LISTED).map(({ start, goal, cost, published }) => {
      const found = cost === null ? 'no route' : `cost ${+cost.toFixed(8)}`
      return `(${start}) to (${goal}): ${found}, published ${published}`
    }),
    ...(misses.length > MOST_LISTED
      ? [`and ${formatNumber(misses.length - MOST_LISTED)} more`]
      : []),
    `${formatNumber(results.length - misses.length)} of ${counted(results.length, 'published length')} ` +
      `matched, with ${maze.moves} moves.`,
  ]
  process.stdout.write(`${flags.json ? JSON.stringify({ results }) : lines.join('\n')}\n`)
  process.exitCode = misses.length === 0 ? EXIT.yes : EXIT.no
}
