// What goes on paper, whether as a PDF or from the browser's Print.

import type { Size } from '../maze/geometry.ts'
import { hasCosts, type Maze } from '../maze/maze.ts'
import { describeRoute, explainNoRoute } from '../solve/describe.ts'
import type { Route } from '../solve/route.ts'
import type { Look } from './drawing.ts'

// In points.
const NUMBERED_FROM = 13
const SMALLEST_MARKER = 7

export interface Page {
  readonly route: Route | null
  readonly plain: boolean
  /** Lines under the title, in Western letters. */
  readonly notes: readonly string[]
}

export function puzzlePage(maze: Maze): Page {
  const isCostly = hasCosts(maze)
  const goal = maze.goals.length > 1 ? 'any G' : 'G'
  const task = `Find the ${isCostly ? 'cheapest' : 'shortest'} way from S to ${goal}.`
  const jump = 'Stepping on T takes you to L at once. The jump is not a step.'
  const notes = [maze.teleporter ? `${task} ${jump}` : task]
  if (isCostly) notes.push('A shaded cell costs its number to enter, and any other costs 1.')
  return { route: null, plain: true, notes }
}

export function answerPage(maze: Maze, route: Route | null): Page {
  const answer = route ? describeRoute(route) : `no route, as ${explainNoRoute(maze)}`
  return { route, plain: true, notes: [`Answer: ${answer}.`] }
}

export function isSideways({ width, height }: Size): boolean {
  return width > 1.25 * height
}

/** For cells so many points wide. */
export function lookOnPaper(cell: number, plain: boolean): Look {
  return { plain, numbered: cell >= NUMBERED_FROM, markerSize: SMALLEST_MARKER / cell }
}
