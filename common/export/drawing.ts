// A maze as shapes, measured in units of its grid's plane, which in a square maze are cells.
// SVG and PDF draw them all, and a PNG the annotations.

import { COLOURS, COST_COLOURS, INKS } from '../formats/output/colours.ts'
import { hasThinLook, markersOf, type Segment, stretches } from '../formats/output/outline.ts'
import { FLOOR, GROUND, SOLID } from '../maze/cell.ts'
import type { Point } from '../maze/geometry.ts'
import { gridOf } from '../maze/grid/list.ts'
import { centreOf, outlineOf } from '../maze/grid/plane.ts'
import type { Marker } from '../maze/markers.ts'
import { hasCosts, isOutside, type Maze, terrainAt } from '../maze/maze.ts'
import { type Route, stepNumber } from '../solve/route.ts'
import { routeLines, wallLines } from './lines.ts'

export type Box = readonly [x: number, y: number, width: number, height: number]

export interface Label {
  readonly text: string
  readonly centre: Point
  readonly size: number
}

export type Shape = { readonly colour: string } & (
  | { readonly kind: 'boxes'; readonly boxes: Iterable<Box> }
  | { readonly kind: 'polygons'; readonly polygons: Iterable<readonly Point[]> }
  | {
      readonly kind: 'lines'
      readonly lines: Iterable<Segment>
      readonly width: number
      readonly dash?: number
    }
  | { readonly kind: 'labels'; readonly labels: Iterable<Label>; readonly bold?: boolean }
)

export interface Look {
  /** Black and grey alone, for a printer. */
  readonly plain: boolean
  /** Whether a cell is large enough for its step's number. */
  readonly numbered: boolean
  /** The size of a cost's digit, in cells. Null if a cell is too small for one. */
  readonly costSize: number | null
  /** The least width of a marker, in cells, so that it can be found in a large maze. */
  readonly markerSize: number
}

/** How far a label's baseline lies below its centre, in ems. */
export const HALF_CAP_HEIGHT = 0.36

/** Of a block maze, in cells. */
export const BORDER_WIDTH = 0.06

/** How far from a cell's corner its cost stands when it has to, and its size there. */
const CORNER_COST = [0.19, 0.28]

const BLACK = '#000000'
const WHITE = '#ffffff'
const LETTERS: Readonly<Record<Marker, string>> = {
  start: 'S',
  goal: 'G',
  teleporter: 'T',
  landing: 'L',
}

/** The size of a cost's digit, in cells. It fills more of a small cell, to stay `clear` if it can. */
export function costSizeIn(cell: number, clear: number): number {
  return Math.max(0.45, Math.min(0.9, clear / cell))
}

/** From the bottom up. */
export function* shapesOf(maze: Maze, route: Route | null, look: Look): Generator<Shape> {
  const { plain } = look
  const ink = plain ? BLACK : COLOURS.wall
  const terrains = new Set<number>()
  for (let index = 0; index < maze.cells.length; index++)
    if (!isOutside(maze, index)) terrains.add(terrainAt(maze, index))
  // On a printed answer grey is the route alone, if there are digits to give the costs.
  const hasShades = !(plain && route && look.costSize !== null)
  for (const terrain of terrains) {
    if (terrain === FLOOR || (!hasShades && terrain !== SOLID)) continue
    const shade = plain
      ? `#${(248 - 7 * terrain).toString(16).repeat(3)}`
      : COST_COLOURS[terrain - 2]
    const colour = terrain === SOLID ? ink : shade
    yield maze.grid === 'square'
      ? { kind: 'boxes', colour, boxes: boxesOf(maze, terrain) }
      : { kind: 'polygons', colour, polygons: outlinesOf(maze, terrain) }
  }
  // An enlarged marker would hide its own thin walls. It stays in its cell, and gets a diamond.
  const hasDiamonds = look.markerSize > 1 && look.costSize !== null && hasThinLook(maze)
  if (hasDiamonds) yield* diamondShapes(maze, look)
  yield* annotationsOf(maze, route, look)
  const width = hasThinLook(maze) ? 0.1 : BORDER_WIDTH
  yield { kind: 'lines', colour: ink, width, lines: wallLines(maze) }

  const showsCosts = look.costSize !== null && [...terrains].some((terrain) => terrain > FLOOR)
  const side = markerSide(maze, look, showsCosts)
  for (const [index, marker] of markersOf(maze)) {
    const centre = centreIn(maze, index)
    const cost = showsCosts ? costShownOn(maze, index) : null
    const letter = { text: LETTERS[marker], centre, size: side }
    yield* hasDiamonds
      ? bareLetterShapes(letter, cost, ink)
      : markerShapes(letter, cost, marker, look)
  }
}

/** In cells. Among digits a marker is larger, but it may not cover its neighbours' costs. */
function markerSide(maze: Maze, { markerSize }: Look, showsCosts: boolean): number {
  if (!showsCosts) return Math.max(0.76, markerSize)
  return Math.max(0.76, Math.min(2 * markerSize, hasThinLook(maze) ? 0.8 : 1.1))
}

/** The cost of a marker's cell, if it counts. No route pays to enter the start. */
export function costShownOn(maze: Maze, index: number): string | null {
  const cost = terrainAt(maze, index)
  return cost > FLOOR && index !== maze.start ? `${cost}` : null
}

/** Their lines are slanted, so that none is taken for a wall. */
function* diamondShapes(maze: Maze, { plain, markerSize }: Look): Generator<Shape> {
  const reaches = [-1.5 * markerSize, 1.5 * markerSize]
  for (const [index, marker] of markersOf(maze)) {
    const [x, y] = centreIn(maze, index)
    const lines = reaches.flatMap((dx) => reaches.map((dy): Segment => [x + dx, y, x, y + dy]))
    yield { kind: 'lines', colour: plain ? '#909090' : COLOURS[marker], width: 0.45, lines }
  }
}

/** What lies over the ground and under the markers: the route, the jump and the numbers. */
export function* annotationsOf(maze: Maze, route: Route | null, look: Look): Generator<Shape> {
  const { plain, numbered, costSize } = look
  if (route) {
    const [pale, strong] = plain ? ['#c8c8c8', '#909090'] : [INKS.paleRoute, INKS.route]
    const lines = routeLines(maze, route)
    const hasDigits = numbered || (costSize !== null && hasCosts(maze))
    yield {
      kind: 'lines',
      colour: hasDigits ? pale : strong,
      width: hasDigits ? 0.62 : 0.45,
      lines,
    }
  }
  if (maze.teleporter && !(plain && !route)) {
    const { from, to } = maze.teleporter
    const lines = [[...centreIn(maze, from), ...centreIn(maze, to)] as const]
    yield { kind: 'lines', colour: plain ? '#707070' : INKS.jump, width: 0.06, dash: 0.2, lines }
  }
  const hasSteps = route !== null && numbered
  if (costSize !== null) {
    // The middle of a cell is for its step, where steps are shown.
    const [offset, size] = hasSteps ? CORNER_COST : [0.5, costSize]
    yield {
      kind: 'labels',
      colour: plain ? BLACK : INKS.cost,
      labels: costLabels(maze, offset, size),
    }
  }
  if (hasSteps)
    yield { kind: 'labels', colour: plain ? BLACK : INKS.step, labels: stepLabels(maze, route) }
}

/** A disc, so that it is never taken for a cell. `size` is its width. */
function* markerShapes(
  { text, centre, size: side }: Label,
  cost: string | null,
  marker: Marker,
  { plain }: Look,
): Generator<Shape> {
  const onLight = !plain && (marker === 'start' || marker === 'goal')
  // A rim sets one that outgrows its cell off from the walls.
  if (side > 1) yield disc(centre, side * 1.22, WHITE)
  yield disc(centre, side, plain ? BLACK : onLight ? COLOURS.letter : COLOURS[marker])
  if (onLight) yield disc(centre, side * 0.88, COLOURS[marker])
  const letter = { text, centre, size: side * 0.72 }
  yield { kind: 'labels', colour: onLight ? COLOURS.letter : WHITE, bold: true, labels: [letter] }
  if (!cost) return
  const corner: Point = [centre[0] + 0.42 * side, centre[1] + 0.42 * side]
  const ink = plain ? BLACK : INKS.cost
  yield disc(corner, side * 0.58, ink)
  yield disc(corner, side * 0.52, WHITE)
  yield { kind: 'labels', colour: ink, labels: [{ text: cost, centre: corner, size: side * 0.46 }] }
}

/** The cost is smaller and lower, so that G and 5 do not read as 65. */
function* bareLetterShapes(
  { text, centre }: Label,
  cost: string | null,
  colour: string,
): Generator<Shape> {
  const [x, y] = centre
  const letter: Label = cost
    ? { text, centre: [x - 0.15, y - 0.1], size: 0.75 }
    : { text, centre, size: 0.95 }
  yield { kind: 'labels', colour, bold: true, labels: [letter] }
  if (cost)
    yield {
      kind: 'labels',
      colour,
      labels: [{ text: cost, centre: [x + 0.28, y + 0.2], size: 0.55 }],
    }
}

/** A line with round ends and next to no length. Some viewers would skip one with none. */
function disc([x, y]: Point, width: number, colour: string): Shape {
  return { kind: 'lines', colour, width, lines: [[x, y, x + 0.001, y]] }
}

function* boxesOf(maze: Maze, terrain: number): Generator<Box> {
  for (let y = 0; y < maze.height; y++) {
    const matches = (x: number): boolean => (maze.cells[y * maze.width + x] & GROUND) === terrain
    for (const [from, to] of stretches(maze.width, matches)) yield [from, y, to - from, 1]
  }
}

function* outlinesOf(maze: Maze, terrain: number): Generator<Point[]> {
  for (let index = 0; index < maze.cells.length; index++)
    if ((maze.cells[index] & GROUND) === terrain) yield outlineOf(gridOf(maze), index)
}

function centreIn(maze: Maze, index: number): Point {
  return centreOf(gridOf(maze), index)
}

function* costLabels(maze: Maze, offset: number, size: number): Generator<Label> {
  const markers = markersOf(maze)
  for (let index = 0; index < maze.cells.length; index++) {
    const cost = terrainAt(maze, index)
    if (cost <= FLOOR || markers.has(index)) continue
    const [x, y] = centreIn(maze, index)
    yield { text: `${cost}`, centre: [x - 0.5 + offset, y - 0.5 + offset], size }
  }
}

function* stepLabels(maze: Maze, route: Route): Generator<Label> {
  const markers = markersOf(maze)
  const size = Math.min(0.42, 1.1 / `${route.steps}`.length)
  for (const [position, index] of route.cells.entries()) {
    if (!markers.has(index))
      yield { text: `${stepNumber(route, position)}`, centre: centreIn(maze, index), size }
  }
}

/** A number as SVG and PDF write it. */
export function decimal(value: number): string {
  return `${Math.round(value * 10_000) / 10_000}`
}
