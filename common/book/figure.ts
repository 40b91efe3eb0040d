// A maze as a puzzle book prints it: walls, an arrow in, a star to reach, and maybe the answer.

import type { Shape } from '../export/drawing.ts'
import { routeLines, wallLines } from '../export/lines.ts'
import type { Segment } from '../formats/output/outline.ts'
import { type Area, boundsOfPoints, type Point } from '../maze/geometry.ts'
import { NOWHERE } from '../maze/grid/grid.ts'
import { gridOf } from '../maze/grid/list.ts'
import { centreOf, headingOf, middleOf } from '../maze/grid/plane.ts'
import { isOutside, type Maze } from '../maze/maze.ts'
import { rimGaps } from '../maze/rim.ts'
import type { Puzzle } from './puzzles.ts'

export interface Inks {
  readonly walls: string
  readonly marks: string
  /** Without it, the answer is not drawn. */
  readonly route?: string
}

// In points.
const LARGEST_UNIT = 46
const ARROW = 20
const LEAST_ROUTE = 3
/** In lengths of the arrow. */
const LEAST_STAR = 0.25
/** A wall never takes more of a cell than this, however thick the line that is asked for. */
const THICKEST_WALL = 0.18

/** As large as it fits in the middle of `box`. The shapes are in points, with y downwards. */
export function* figure(
  { maze, route }: Puzzle,
  box: Area,
  line: number,
  inks: Inks,
): Generator<Shape> {
  const grid = gridOf(maze)
  const walls = [...wallLines(maze)]
  const bounds = boundsOfPoints(
    walls.flatMap(([x1, y1, x2, y2]): Point[] => [
      [x1, y1],
      [x2, y2],
    ]),
  )
  const arrow = Math.min(ARROW, box.width / 22)
  const room = 2.6 * arrow
  const unit = Math.min(
    LARGEST_UNIT,
    (box.width - room) / bounds.width,
    (box.height - room) / bounds.height,
  )
  const place = ([x, y]: Point): Point => [
    box.x + box.width / 2 + (x - bounds.x - bounds.width / 2) * unit,
    box.y + box.height / 2 + (y - bounds.y - bounds.height / 2) * unit,
  ]
  const placed = (lines: Iterable<Segment>): Segment[] =>
    Array.from(lines, ([x1, y1, x2, y2]) => [...place([x1, y1]), ...place([x2, y2])])

  const gaps = rimGaps(maze).map(({ index, side }) => ({
    index,
    at: middleOf(grid.sideLine(index, side)),
    outward: headingOf(grid, index, side),
  }))
  if (inks.route) {
    const stubs = gaps.map(({ index, at }): Segment => [...centreOf(grid, index), ...at])
    const lines = placed([...routeLines(maze, route), ...stubs])
    yield {
      kind: 'lines',
      colour: inks.route,
      width: Math.max(0.42 * unit, Math.min(LEAST_ROUTE, 0.9 * unit)),
      lines,
    }
  }
  const width = Math.min(line, THICKEST_WALL * unit)
  yield { kind: 'lines', colour: inks.walls, width, lines: placed(walls) }
  const starRadius = (maze.grid === 'round' && maze.goals[0] === 0 ? 0.8 : 0.42) * unit
  // In a small cell it would be a speck, so it stands outside the exit instead.
  const hasStarOutside =
    starRadius < LEAST_STAR * arrow && gaps.some(({ index }) => index !== maze.start)
  const signs = gaps.map(({ index, at, outward }) => {
    const [[x, y], [dx, dy]] = [place(at), clearestWay(maze, at, outward, arrow / unit)]
    const out = (share: number): Point => [x + dx * share * arrow, y + dy * share * arrow]
    if (index === maze.start) return arrowFrom(out(1.2), out(0.2))
    return hasStarOutside ? star(out(0.7), 0.5 * arrow) : arrowFrom(out(0.2), out(1.2))
  })
  const goals = hasStarOutside
    ? []
    : maze.goals.map((goal) => star(place(centreOf(grid, goal)), starRadius))
  yield { kind: 'polygons', colour: inks.marks, polygons: [...signs, ...goals] }
}

/** In radians, from straight out of a gap. The first is liked best. */
const TURNS = [0, 0.3, -0.3, 0.6, -0.6, 0.9, -0.9, 1.2, -1.2]

/** The heading from a gap on which a sign of that length covers the least of a shaped maze. */
function clearestWay(maze: Maze, [x, y]: Point, [outX, outY]: Point, length: number): Point {
  const ways = TURNS.map((turn) => {
    const angle = Math.atan2(outY, outX) + turn
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)]
    const covered = [0.3, 0.5, 0.7, 0.9, 1.1, 1.3].flatMap((along) =>
      [-0.4, -0.2, 0, 0.2, 0.4].filter((across) => {
        const [atX, atY] = [along * dx - across * dy, along * dy + across * dx]
        const index = gridOf(maze).cellAt(x + atX * length, y + atY * length)
        return index !== NOWHERE && !isOutside(maze, index)
      }),
    )
    return { heading: [dx, dy] as const, covered: covered.length }
  })
  return ways.reduce((best, way) => (way.covered < best.covered ? way : best)).heading
}

/** Along an arrow and across it, in lengths of the arrow. */
const HALF_ARROW: readonly Point[] = [
  [0, 0.09],
  [0.52, 0.09],
  [0.52, 0.28],
]

function arrowFrom([x, y]: Point, [toX, toY]: Point): Point[] {
  const [dx, dy] = [toX - x, toY - y]
  const half = (side: number): Point[] =>
    HALF_ARROW.map(([along, across]) => [
      x + along * dx - side * across * dy,
      y + along * dy + side * across * dx,
    ])
  return [...half(1), [toX, toY], ...half(-1).reverse()]
}

export function star([x, y]: Point, radius: number): Point[] {
  return Array.from({ length: 10 }, (_, corner) => {
    const [reach, angle] = [corner % 2 ? 0.45 * radius : radius, (corner * Math.PI) / 5]
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)]
  })
}
