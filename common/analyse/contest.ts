// The rules that micromouse contests set for a maze. docs/micromouse.md gives their sources.

import { micromouseEnds } from '../formats/input/markers.ts'
import { FLOOR, WALL_BELOW, WALL_RIGHT } from '../maze/cell.ts'
import { CLOCKWISE, type Direction, OFFSET } from '../maze/direction.ts'
import {
  areaBetween,
  areaUnion,
  cellName,
  type Point,
  pointOf,
  type Size,
} from '../maze/geometry.ts'
import { holdsPair, isSolid, type Maze, terrainAt } from '../maze/maze.ts'
import { across, move, NOWHERE, neighbours } from '../maze/moves.ts'
import { distancesFromStart } from '../solve/costs.ts'
import { UNREACHED } from '../solve/distances.ts'
import { findRoute } from '../solve/route.ts'
import { formatNumber } from '../words.ts'

export type Contest = 'classic' | 'half-size'

export interface BrokenRule {
  /** What the rule asks for. */
  readonly rule: string
  /** Where or how this maze breaks it. */
  readonly fault: string
  /** Where to point, in cells: a whole number is a cell's centre, and a half an edge or a post. */
  readonly marks: readonly Point[]
}

export interface ContestQuestion {
  readonly contest: Contest
  /** Leaves out the rules whose answer tells something of the route. */
  readonly hidesSolution: boolean
}

type Fault = Omit<BrokenRule, 'rule'>

interface Rule {
  readonly rule: string
  readonly only?: Contest
  readonly tellsOfRoute?: boolean
  check(maze: Maze): Fault | null
}

const CLASSIC_SIDE = 16
const HALF_SIZE_SIDE = 32
const MAX_NAMED = 4
const MAX_MARKS = 1024

const RULES: readonly Rule[] = [
  {
    rule: `The maze must be ${CLASSIC_SIDE}×${CLASSIC_SIDE}`,
    only: 'classic',
    check: (maze) => checkSides(maze, (side) => side === CLASSIC_SIDE),
  },
  {
    rule: `The maze must be at most ${HALF_SIZE_SIDE}×${HALF_SIZE_SIDE}`,
    only: 'half-size',
    check: (maze) => checkSides(maze, (side) => side <= HALF_SIZE_SIDE),
  },
  { rule: 'Every cell must be plain floor', check: checkFloor },
  { rule: 'The start must be in a corner', check: checkCorner },
  { rule: 'The start must have three walls', check: checkStartWalls },
  { rule: 'The start must open clockwise', check: checkClockwise },
  { rule: 'The goal must be the centre', only: 'classic', check: checkCentre },
  { rule: 'The goal must be a rectangle', only: 'half-size', check: checkRectangle },
  { rule: 'The goal must have no wall inside', check: checkHollow },
  { rule: 'The goal must have one entrance', only: 'classic', check: checkEntrances },
  { rule: 'Every post outside the goal must touch a wall', check: checkPosts },
  { rule: 'There must be a route', tellsOfRoute: true, check: checkRoute },
  { rule: 'Every cell must be reachable', only: 'classic', tellsOfRoute: true, check: checkReach },
  {
    rule: 'Following a wall must not lead to the goal',
    only: 'classic',
    tellsOfRoute: true,
    check: checkFollowers,
  },
]

export function contestFor({ width, height }: Size): Contest {
  return Math.max(width, height) > CLASSIC_SIDE ? 'half-size' : 'classic'
}

export function brokenRules(maze: Maze, { contest, hidesSolution }: ContestQuestion): BrokenRule[] {
  return RULES.flatMap(({ rule, only = contest, tellsOfRoute, check }) => {
    // A mouse's maze is judged by its sides alone.
    const fault =
      only === contest && !(hidesSolution && tellsOfRoute) && check({ ...maze, moves: 4 })
    return fault ? [{ rule, ...fault }] : []
  })
}

function checkSides({ width, height }: Maze, fits: (side: number) => boolean): Fault | null {
  return fits(width) && fits(height) ? null : { fault: `It is ${width}×${height}.`, marks: [] }
}

function checkFloor(maze: Maze): Fault | null {
  const isOdd = (cell: number): boolean => terrainAt(maze, cell) !== FLOOR || holdsPair(maze, cell)
  return cellsWhere(maze, 'Solid, costly or part of a teleporter:', isOdd)
}

/** The way out of the start's corner that keeps the border on the left. Null if it is in none. */
function clockwiseExit(maze: Maze): Direction | null {
  const { width, cells } = maze
  const corners = [0, width - 1, cells.length - 1, cells.length - width]
  return CLOCKWISE[corners.indexOf(maze.start)] ?? null
}

function atStart(maze: Maze, fault: string): Fault {
  return {
    fault: `The start ${cellName(maze, maze.start)} ${fault}.`,
    marks: [pointOf(maze, maze.start)],
  }
}

function checkCorner(maze: Maze): Fault | null {
  return clockwiseExit(maze) ? null : atStart(maze, 'is not')
}

function checkStartWalls(maze: Maze): Fault | null {
  const walls = CLOCKWISE.length - neighbours(maze, maze.start).length
  return walls === 3 ? null : atStart(maze, `has ${walls || 'none'}`)
}

function checkClockwise(maze: Maze): Fault | null {
  const exit = clockwiseExit(maze)
  if (!exit || move(maze, maze.start, exit) !== NOWHERE) return null
  return atStart(maze, `has a wall on the way ${exit}`)
}

function checkCentre(maze: Maze): Fault | null {
  const goals = new Set(maze.goals)
  const centre = new Set(micromouseEnds(maze).goals)
  return (
    cellsWhere(maze, 'Outside it:', (cell) => goals.has(cell) && !centre.has(cell)) ??
    cellsWhere(maze, 'Not a goal:', (cell) => centre.has(cell) && !goals.has(cell))
  )
}

function checkRectangle(maze: Maze): Fault | null {
  const goals = new Set(maze.goals)
  const { x, y, width, height } = maze.goals
    .map((goal) => areaBetween(pointOf(maze, goal), pointOf(maze, goal)))
    .reduce(areaUnion)
  const missing = new Places()
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++)
      if (!goals.has(row * maze.width + column)) missing.add(column, row)
  }
  return missing.fault('Not a goal:')
}

/** The sides of goal cells that pass a test. */
function goalSides(
  maze: Maze,
  directions: readonly Direction[],
  holds: (goal: number, direction: Direction) => boolean,
): Places {
  const sides = new Places()
  for (const goal of maze.goals) {
    const [x, y] = pointOf(maze, goal)
    for (const direction of directions) {
      const [dx, dy] = OFFSET[direction]
      if (holds(goal, direction)) sides.add(x + dx / 2, y + dy / 2)
    }
  }
  return sides
}

function checkHollow(maze: Maze): Fault | null {
  const goals = new Set(maze.goals)
  const isInnerWall = (goal: number, direction: Direction): boolean =>
    direction === 'right'
      ? goals.has(goal + 1) && (maze.cells[goal] & WALL_RIGHT) !== 0
      : goals.has(goal + maze.width) && (maze.cells[goal] & WALL_BELOW) !== 0
  return goalSides(maze, ['right', 'down'], isInnerWall).fault('Walled:')
}

function checkEntrances(maze: Maze): Fault | null {
  const goals = new Set(maze.goals)
  const entrances = goalSides(maze, CLOCKWISE, (goal, direction) => {
    const next = move(maze, goal, direction)
    return next !== NOWHERE && !goals.has(next)
  })
  if (entrances.count === 1) return null
  return (
    entrances.fault(`It has ${formatNumber(entrances.count)}:`) ?? {
      fault: `The goal at ${cellName(maze, maze.goals[0])} has none.`,
      marks: [pointOf(maze, maze.goals[0])],
    }
  )
}

function checkPosts(maze: Maze): Fault | null {
  const { width, height } = maze
  const goals = new Set(maze.goals)
  const bare = new Places()
  for (let y = 0; y < height - 1; y++) {
    for (let x = 0; x < width - 1; x++) {
      const first = y * width + x
      const around = [first, first + 1, first + width + 1, first + width]
      const isBare = around.every((cell, at) => move(maze, cell, CLOCKWISE[at]) !== NOWHERE)
      if (isBare && !around.every((cell) => goals.has(cell))) bare.add(x + 0.5, y + 0.5)
    }
  }
  return bare.fault('Free posts:')
}

function checkRoute(maze: Maze): Fault | null {
  return findRoute({ ...maze, teleporter: null }) ? null : atStart(maze, 'leads to no goal')
}

function checkReach(maze: Maze): Fault | null {
  const distances = distancesFromStart({ ...maze, teleporter: null })
  const isCutOff = (cell: number): boolean => distances[cell] === UNREACHED && !isSolid(maze, cell)
  return cellsWhere(maze, 'Cut off:', isCutOff)
}

function checkFollowers(maze: Maze): Fault | null {
  const found = Object.entries({ left: -1, right: 1 })
    .map(([side, hand]) => ({ side, goal: followWall(maze, hand) }))
    .filter(({ goal }) => goal !== NOWHERE)
  if (found.length === 0) return null
  return {
    fault: found
      .map(({ side, goal }) => `The ${side} wall leads to ${cellName(maze, goal)}.`)
      .join(' '),
    marks: found.map(({ goal }) => pointOf(maze, goal)),
  }
}

/** The goal that a walker finds who turns towards `hand` (1 is right) wherever it can. */
function followWall(maze: Maze, hand: number): number {
  if (neighbours(maze, maze.start).length === 0) return NOWHERE
  const goals = new Set(maze.goals)
  const wayOut = (cell: number, facing: number): number => {
    let way = (facing + hand) & 3
    while (move(maze, cell, CLOCKWISE[way]) === NOWHERE) way = (way - hand) & 3
    return way
  }
  const firstWay = wayOut(maze.start, CLOCKWISE.indexOf(clockwiseExit(maze) ?? 'up'))
  let [cell, way] = [maze.start, firstWay]
  // Each step has one step that leads to it, so the first to be repeated is the first of all.
  do {
    if (goals.has(cell)) return cell
    cell = across(maze, cell, CLOCKWISE[way])
    way = wayOut(cell, way)
  } while (cell !== maze.start || way !== firstWay)
  return NOWHERE
}

function cellsWhere(maze: Maze, lead: string, holds: (cell: number) => boolean): Fault | null {
  const places = new Places()
  for (let cell = 0; cell < maze.cells.length; cell++)
    if (holds(cell)) places.add(...pointOf(maze, cell))
  return places.fault(lead)
}

/** Counts all, and keeps the first: a large maze may break a rule in millions of places. */
class Places {
  count = 0
  private readonly marks: Point[] = []

  add(x: number, y: number): void {
    if (this.count++ < MAX_MARKS) this.marks.push([x, y])
  }

  fault(lead: string): Fault | null {
    const { count, marks } = this
    if (count === 0) return null
    const more = count > MAX_NAMED ? ` and ${formatNumber(count - MAX_NAMED)} more` : ''
    return { fault: `${lead} ${marks.slice(0, MAX_NAMED).map(nameOf).join(', ')}${more}.`, marks }
  }
}

function nameOf([x, y]: Point): string {
  const cell = `(${Math.floor(x)},${Math.floor(y)})`
  if (x % 1) return y % 1 ? `bottom right of ${cell}` : `right of ${cell}`
  return y % 1 ? `below ${cell}` : cell
}
