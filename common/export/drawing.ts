// A maze as shapes, measured in cells. SVG and PDF draw the same ones.

import { COLOURS, COST_COLOURS } from '../formats/output/colours.ts'
import {
  hasThinLook,
  markersOf,
  routeLines,
  type Segment,
  stretches,
  wallLines,
} from '../formats/output/outline.ts'
import { FLOOR, SOLID } from '../maze/cell.ts'
import { type Point, pointOf } from '../maze/geometry.ts'
import type { Marker } from '../maze/markers.ts'
import { type Maze, terrainAt } from '../maze/maze.ts'
import { type Route, stepNumber } from '../solve/route.ts'

export type Box = readonly [x: number, y: number, width: number, height: number]

export interface Label {
  readonly text: string
  readonly centre: Point
  readonly size: number
}

export type Shape = { readonly colour: string } & (
  | { readonly kind: 'boxes'; readonly boxes: Iterable<Box> }
  | {
      readonly kind: 'lines'
      readonly lines: Iterable<Segment>
      readonly width: number
      readonly dash?: number
    }
  | { readonly kind: 'labels'; readonly labels: Iterable<Label> }
)

export interface Look {
  /** Black and grey alone, for a printer. */
  readonly plain: boolean
  /** Whether a cell is large enough for a number. */
  readonly numbered: boolean
  /** The least width of a marker, in cells, so that it can be found in a large maze. */
  readonly markerSize: number
}

/** How far a label's baseline lies below its centre, in ems. */
export const HALF_CAP_HEIGHT = 0.36

const BLACK = '#000000'
const WHITE = '#ffffff'
const LETTERS: Readonly<Record<Marker, string>> = {
  start: 'S',
  goal: 'G',
  teleporter: 'T',
  landing: 'L',
}

/** From the bottom up. */
export function* shapesOf(maze: Maze, route: Route | null, look: Look): Generator<Shape> {
  const { plain, numbered } = look
  const ink = plain ? BLACK : COLOURS.wall
  const terrains = new Set<number>()
  for (let index = 0; index < maze.cells.length; index++) terrains.add(terrainAt(maze, index))
  for (const terrain of terrains) {
    if (terrain === FLOOR) continue
    const shade = plain
      ? `#${(248 - 7 * terrain).toString(16).repeat(3)}`
      : COST_COLOURS[terrain - 2]
    yield { kind: 'boxes', colour: terrain === SOLID ? ink : shade, boxes: boxesOf(maze, terrain) }
  }
  if (route) {
    const [pale, strong] = plain ? ['#c8c8c8', '#707070'] : ['#bfdbfe', COLOURS.route]
    const lines = centred(routeLines(maze, route))
    yield { kind: 'lines', colour: numbered ? pale : strong, width: numbered ? 0.62 : 0.45, lines }
  }
  const width = hasThinLook(maze) ? 0.1 : 0.06
  yield { kind: 'lines', colour: ink, width, lines: wallLines(maze) }
  if (maze.teleporter && !(plain && !route)) {
    const { from, to } = maze.teleporter
    const lines = centred([[...pointOf(maze, from), ...pointOf(maze, to)]])
    const colour = plain ? '#707070' : COLOURS.teleporter
    yield { kind: 'lines', colour, width: 0.06, dash: 0.2, lines }
  }
  if (numbered) {
    yield { kind: 'labels', colour: ink, labels: costLabels(maze) }
    if (route)
      yield { kind: 'labels', colour: plain ? BLACK : '#1e40af', labels: stepLabels(maze, route) }
  }
  for (const [index, marker] of markersOf(maze))
    yield* markerShapes(centreOf(maze, index), marker, look)
}

function* markerShapes([x, y]: Point, marker: Marker, look: Look): Generator<Shape> {
  const side = Math.max(0.76, look.markerSize)
  const [left, top, right, bottom] = [x - side / 2, y - side / 2, x + side / 2, y + side / 2]
  const fill = look.plain ? WHITE : COLOURS[marker]
  yield { kind: 'boxes', colour: fill, boxes: [[left, top, side, side]] }
  if (look.plain) {
    const lines: Segment[] = [
      [left, top, right, top],
      [right, top, right, bottom],
      [right, bottom, left, bottom],
      [left, bottom, left, top],
    ]
    yield { kind: 'lines', colour: BLACK, width: side * 0.04, lines }
  }
  const onLight = marker === 'start' || marker === 'goal'
  const colour = look.plain ? BLACK : onLight ? COLOURS.letter : WHITE
  const letter: Label = { text: LETTERS[marker], centre: [x, y], size: side * 0.75 }
  yield { kind: 'labels', colour, labels: [letter] }
}

function* boxesOf(maze: Maze, terrain: number): Generator<Box> {
  for (let y = 0; y < maze.height; y++) {
    const matches = (x: number): boolean => terrainAt(maze, y * maze.width + x) === terrain
    for (const [from, to] of stretches(maze.width, matches)) yield [from, y, to - from, 1]
  }
}

function* centred(lines: Iterable<Segment>): Generator<Segment> {
  for (const [x1, y1, x2, y2] of lines) yield [x1 + 0.5, y1 + 0.5, x2 + 0.5, y2 + 0.5]
}

function centreOf(maze: Maze, index: number): Point {
  const [x, y] = pointOf(maze, index)
  return [x + 0.5, y + 0.5]
}

function* costLabels(maze: Maze): Generator<Label> {
  for (let index = 0; index < maze.cells.length; index++) {
    const cost = terrainAt(maze, index)
    const [x, y] = pointOf(maze, index)
    if (cost > FLOOR) yield { text: `${cost}`, centre: [x + 0.17, y + 0.19], size: 0.24 }
  }
}

function* stepLabels(maze: Maze, route: Route): Generator<Label> {
  const markers = markersOf(maze)
  const size = Math.min(0.42, 1.1 / `${route.steps}`.length)
  for (const [position, index] of route.cells.entries()) {
    if (!markers.has(index))
      yield { text: `${stepNumber(route, position)}`, centre: centreOf(maze, index), size }
  }
}

/** A number as SVG and PDF write it. */
export function decimal(value: number): string {
  return `${Math.round(value * 10_000) / 10_000}`
}
