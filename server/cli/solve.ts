import { Command, Option } from 'commander'
import type { ReadResult } from '../../common/formats/read.ts'
import { MazeError } from '../../common/maze/error.ts'
import { pointOf } from '../../common/maze/geometry.ts'
import { type Maze, type MoveCount, withMoves } from '../../common/maze/maze.ts'
import {
  HEURISTIC_NAMES,
  type HeuristicName,
  heuristicIn,
  heuristicsFor,
  SEARCH_NAMES,
  type SearchName,
  usesHeuristic,
  whyInadmissible,
} from '../../common/search/names.ts'
import { judgeSearch, runSearch } from '../../common/search/run.ts'
import { describeRoute, explainNoRoute } from '../../common/solve/describe.ts'
import { findRoute, type Route } from '../../common/solve/route.ts'
import { counted } from '../../common/words.ts'
import { draw, numbered } from './draw-maze.ts'
import {
  type InputFlags,
  MAZE_HELP,
  movesOption,
  readMazeAt,
  readMazeFile,
  withInputFlags,
} from './input.ts'
import { solveScenario } from './scenario.ts'
import { EXIT, printable, warn } from './terminal.ts'

interface SolveFlags extends InputFlags {
  readonly json?: boolean
  readonly algorithm?: SearchName
  readonly heuristic?: HeuristicName
  readonly moves?: MoveCount
  readonly scen?: string
}

const PIPE_COLUMNS = 240
const MAX_LISTED_CELLS = 500

export function solveCommand(): Command {
  const command = new Command('solve')
    .description('draw a maze with its shortest path; exit 1 if there is no route')
    .argument('<file>', MAZE_HELP)
    .option('--json', 'print the result as JSON')
    .addOption(
      new Option('--algorithm <name>', 'show the path that this search finds').choices(
        SEARCH_NAMES,
      ),
    )
    .addOption(
      new Option('--heuristic <name>', 'the estimate of astar, greedy and jps').choices(
        HEURISTIC_NAMES,
      ),
    )
    .addOption(movesOption("by default the maze's own, or 8 with --scen"))
    .option('--scen <file>', 'solve a Moving AI scenario; exit 1 unless all its lengths match')
  return withInputFlags(command).action(solve)
}

async function solve(path: string, flags: SolveFlags): Promise<void> {
  const { json, heuristic, scen } = flags
  // A scenario's own search has one heuristic built in.
  const algorithm = flags.algorithm ?? (scen && heuristic ? 'jps' : undefined)
  // A scenario has its own ends, so the map's need no guess.
  const result = await (scen ? readMazeAt : readMazeFile)(path, flags)
  const maze = withMoves(result.maze, flags.moves ?? (scen ? 8 : result.maze.moves))
  warn(heuristicWarnings(maze, { ...flags, algorithm }))
  if (scen) return await solveScenario(maze, scen, { ...flags, algorithm })
  const search = algorithm && { name: algorithm, ...runSearch(maze, algorithm, heuristic) }
  const route = search ? search.route : findRoute(maze)
  warn(result.warnings)
  const lines = [
    json ? asJson(result, route, search?.expanded) : report(maze, route, process.stdout.columns),
  ]
  if (search && !json) {
    const { leastCost, sentence } = judgeSearch(maze, search.name, route, heuristic)
    lines.push(`Expanded ${counted(search.expanded, 'cell')}.${leastCost ? '' : ` ${sentence}`}`)
  }
  process.stdout.write(`${lines.join('\n')}\n`)
  process.exitCode = route ? EXIT.yes : EXIT.no
}

function heuristicWarnings(maze: Maze, { algorithm, heuristic }: SolveFlags): string[] {
  if (!heuristic) return []
  if (!algorithm || !usesHeuristic(algorithm))
    return ['--heuristic has no effect without --algorithm astar, greedy or jps.']
  if (heuristicIn(maze, heuristic) !== heuristic)
    throw new MazeError(`This maze has only the heuristics ${heuristicsFor(maze).join(' and ')}.`)
  return [whyInadmissible(maze, heuristic) ?? []].flat()
}

/** What `solve` prints for people. */
function report(maze: Maze, route: Route | null, columns?: number): string {
  const at = (index: number): string => `(${pointOf(maze, index)})`
  const lines = maze.title ? [printable(maze.title)] : []
  lines.push(...draw(maze, route && numbered(route), columns || PIPE_COLUMNS), '')
  if (!route) return [...lines, `No route: ${explainNoRoute(maze)}.`].join('\n')

  const { cells, jumpAt } = route
  const jump =
    jumpAt === null ? '' : `, jumping from ${at(cells[jumpAt])} to ${at(cells[jumpAt + 1])}`
  lines.push(
    `${describeRoute(route)} from ${at(cells[0])} to ${at(cells[cells.length - 1])}${jump}.`,
  )
  lines.push(
    cells.length <= MAX_LISTED_CELLS
      ? `Cells by index: ${cells.join(' ')}`
      : 'Add --json to list the cells.',
  )
  return lines.join('\n')
}

function asJson(
  { maze, format, warnings }: ReadResult,
  route: Route | null,
  expanded?: number,
): string {
  return JSON.stringify({
    format,
    width: maze.width,
    height: maze.height,
    start: pointOf(maze, maze.start),
    goals: maze.goals.map((goal) => pointOf(maze, goal)),
    steps: route?.steps ?? null,
    cost: route?.cost ?? null,
    path: Array.from(route?.cells ?? [], (index) => pointOf(maze, index)),
    expanded,
    warnings,
  })
}
