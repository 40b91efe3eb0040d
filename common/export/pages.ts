// What goes on paper, whether as a PDF or from the browser's Print.

import type { Size } from '../maze/geometry.ts'
import { hasCosts, type Maze } from '../maze/maze.ts'
import { describeRoute, explainNoRoute } from '../solve/describe.ts'
import type { Route } from '../solve/route.ts'
import { costSizeIn, type Look } from './drawing.ts'

// In points.
const NUMBERED_FROM = 13
const SMALLEST_MARKER = 7
/** A pencil's line needs about as much. */
const COSTS_FROM = 4
const CLEAR_DIGIT = 7.5

const DIAGONALS =
  'You may move diagonally, but not past the corner of a wall. That costs 1.41 times as much.'

export interface Page {
  readonly route: Route | null
  readonly plain: boolean
  /** Lines under the title, in Western letters. How many there are does not depend on the look. */
  notes(look: Look): readonly string[]
}

export function puzzlePage(maze: Maze): Page {
  const isCostly = hasCosts(maze)
  const goal = maze.goals.length > 1 ? 'any G' : 'G'
  const task = `Find the ${isCostly ? 'cheapest' : 'shortest'} way from S to ${goal}.`
  const jump = 'Stepping on T takes you to L at once. The jump is not a step.'
  const first = maze.teleporter ? `${task} ${jump}` : task
  const diagonals = maze.moves === 8 ? [DIAGONALS] : []
  const legend = ({ costSize }: Look): string =>
    costSize === null
      ? 'Darker cells cost more to enter, from 1 to 9. They are too small to show their costs.'
      : 'A shaded cell costs its number to enter, and any other costs 1.'
  return {
    route: null,
    plain: true,
    notes: (look) => [first, ...diagonals, ...(isCostly ? [legend(look)] : [])],
  }
}

export function answerPage(maze: Maze, route: Route | null): Page {
  const answer = route ? describeRoute(route) : `no route, as ${explainNoRoute(maze)}`
  return { route, plain: true, notes: () => [`Answer: ${answer}.`] }
}

export function isSideways({ width, height }: Size): boolean {
  return width > 1.25 * height
}

/** For cells so many points wide. */
export function lookOnPaper(cell: number, plain: boolean): Look {
  return {
    plain,
    numbered: cell >= NUMBERED_FROM,
    costSize: cell >= COSTS_FROM ? costSizeIn(cell, CLEAR_DIGIT) : null,
    markerSize: SMALLEST_MARKER / cell,
  }
}
