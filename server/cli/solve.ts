import { Command } from 'commander'
import type { ReadResult } from '../../common/formats/read.ts'
import { pointOf } from '../../common/maze/geometry.ts'
import { findRoute, type Route } from '../../common/solve/route.ts'
import { type InputFlags, readMazeFile, withInputFlags } from './input.ts'
import { report } from './report.ts'
import { EXIT, warn } from './terminal.ts'

interface SolveFlags extends InputFlags {
  readonly json?: boolean
}

export function solveCommand(): Command {
  const command = new Command('solve')
    .description('draw a maze with its shortest path; exit 1 if there is no route')
    .argument('<file>', 'a maze file in any format, or - for standard input')
    .option('--json', 'print the result as JSON')
  return withInputFlags(command).action(solve)
}

async function solve(path: string, flags: SolveFlags): Promise<void> {
  const result = await readMazeFile(path, flags)
  const route = findRoute(result.maze)
  warn(result.warnings)
  const text = flags.json
    ? asJson(result, route)
    : report(result.maze, route, process.stdout.columns)
  process.stdout.write(`${text}\n`)
  process.exitCode = route ? EXIT.yes : EXIT.no
}

function asJson({ maze, format, warnings }: ReadResult, route: Route | null): string {
  return JSON.stringify({
    format,
    width: maze.width,
    height: maze.height,
    start: pointOf(maze, maze.start),
    goals: maze.goals.map((goal) => pointOf(maze, goal)),
    steps: route?.steps ?? null,
    cost: route?.cost ?? null,
    path: Array.from(route?.cells ?? [], (index) => pointOf(maze, index)),
    warnings,
  })
}
