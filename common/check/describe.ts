import { cellName, isInBounds } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { describeRoute, explainNoRoute } from '../solve/describe.ts'
import type { RouteLength } from '../solve/route.ts'
import { counted, formatNumber } from '../words.ts'
import { describeConventions } from './conventions.ts'
import { type Fault, type FollowedPath, type Verdict, verdictOn } from './follow.ts'
import type { Choice } from './readings.ts'

export function describeVerdict(
  maze: Maze,
  verdict: Verdict,
  path: FollowedPath,
  shortest: RouteLength | null,
): string {
  switch (verdict.kind) {
    case 'shortest':
      if (!shortest) return 'Right: there is no path.'
      return `A shortest path: ${describeRoute(path)}.`
    case 'longer': {
      const best = shortest ?? path
      const inSteps = path.cost === path.steps && best.cost === best.steps
      const margin = inSteps
        ? `${counted(verdict.extra, 'step')} longer`
        : `${formatNumber(verdict.extra)} longer in cost`
      return `Legal, but ${margin}: it has ${describeRoute(path)}, and the shortest has ${describeRoute(best)}.`
    }
    case 'stops-short':
      if (path.cells.length === 0) return 'Stops short: it gives no path, but the maze has a route.'
      return `Stops short: legal for ${counted(path.steps, 'step')}, but ${cellName(maze, path.here)} is not a goal.`
    case 'illegal': {
      const where = verdict.step === 0 ? 'its first cell' : `step ${formatNumber(verdict.step)}`
      return `Illegal at ${where}: ${explainFault(maze, verdict, path.here)}.`
    }
  }
}

function explainFault(maze: Maze, fault: Fault, here: number): string {
  const [from, to] = [cellName(maze, here), `(${fault.to})`]
  switch (fault.offence) {
    case 'not-at-start':
      return `it begins at ${to}, but the start is ${cellName(maze, maze.start)}`
    case 'outside':
      return `${to} is outside the ${isInBounds(maze, fault.to) ? '' : `${maze.width}×${maze.height} `}maze`
    case 'wall':
      return `${to} is a wall`
    case 'thin-wall':
      return `a wall stands between ${from} and ${to}`
    case 'corner':
      return `${from} to ${to} cuts a corner: a diagonal needs both ways round it to be open`
    case 'diagonal':
    case 'not-adjacent': {
      const { teleporter } = maze
      if (here === teleporter?.to && to === cellName(maze, teleporter.from))
        return `${to} is not next to ${from}, and the jump goes only from T to L`
      return fault.offence === 'diagonal'
        ? `${from} to ${to} is a diagonal move`
        : `${to} is not next to ${from}`
    }
    case 'repeat':
      return `${to} is listed twice in a row`
    case 'missed-jump':
      return `${from} is the teleporter, so its landing must come next, not ${to}`
    case 'past-goal':
      return `the walk has already ended at the goal ${from}`
  }
}

/** The notes on how a path was read. */
export function describeChoice(maze: Maze, choice: Choice, shortest: RouteLength | null): string[] {
  const { written, conventions, rival } = choice
  const outcome =
    rival && verdictOn(rival.path, shortest).kind === 'shortest' ? 'a shortest path' : 'legal'
  return [
    conventions.length > 0 &&
      `The path ${describeConventions(conventions)}, and was read that way.`,
    rival && `If the path ${describeConventions(rival.conventions)}, it is ${outcome}.`,
    !shortest && `This maze has no route: ${explainNoRoute(maze)}.`,
    written.note,
  ].filter((note) => typeof note === 'string')
}
