import { type Area, type Point, pointOf } from '../../../common/maze/geometry.ts'
import { centreOf } from '../../../common/maze/grid/plane.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { type Route, stepNumber } from '../../../common/solve/route.ts'
import { labelFits } from './cell-labels.ts'
import type { Label } from './labels.ts'
import { type Pixel, pixelOf } from './raster.ts'
import { forEachPlaceNear, plotPlaces, tracedLines } from './route-places.ts'
import type { Scene } from './scene.ts'
import { drawTiled, grainOf, type Patch } from './tiles.ts'

/** Zoomed out, a line with more corners than this on screen is cheaper from tiles. */
const MOST_CORNERS = 1500

/** A line through the route's cells, broken at the jump. It stays visible at any zoom. */
export function drawRouteLine(
  scene: Scene,
  route: Route,
  colour: string,
  opacity = 1,
  weight = 1,
): void {
  const linesOf = scene.isSquare ? visibleLines : tracedLines
  const lines = linesOf(scene, route, scene.showsEachCell ? Infinity : MOST_CORNERS)
  scene.layer((context) => {
    context.globalAlpha = opacity
    if (lines) strokeLines(scene, lines, colour, weight)
    else drawRouteTiles(scene, route, colour)
  })
}

/**
 * The first place from `from` on whose cell lies in the area, or the route's length. A step moves
 * one cell, so a cell far outside lets as many steps be skipped. Only multiples of `stride` count.
 */
function seek(
  route: Route,
  { width: mazeWidth, moves }: Maze,
  area: Area,
  from: number,
  stride: number,
): number {
  const { cells, jumpAt } = route
  for (let at = from; at < cells.length; ) {
    const x = cells[at] % mazeWidth
    const y = (cells[at] - x) / mazeWidth
    const across = Math.max(0, area.x - x, x + 1 - area.x - area.width)
    const down = Math.max(0, area.y - y, y + 1 - area.y - area.height)
    const away = moves === 8 ? Math.max(across, down) : across + down
    if (away === 0) return at
    const skipped = jumpAt !== null && at <= jumpAt ? Math.min(away, jumpAt + 1 - at) : away
    at += Math.ceil(skipped / stride) * stride
  }
  return cells.length
}

/** The corners of each stretch on screen, no finer than a texel; null if there are over `most`. */
function visibleLines(scene: Scene, route: Route, most: number): Point[][] | null {
  const { maze, seen } = scene
  const stride = Math.max(1, grainOf(scene))
  const area = {
    x: seen.x - stride,
    y: seen.y - stride,
    width: seen.width + 2 * stride,
    height: seen.height + 2 * stride,
  }
  const next = (from: number): number => seek(route, maze, area, from, stride)
  const { cells, jumpAt } = route
  const lines: Point[][] = []
  let corners = 0
  for (let at = next(0), last = -Infinity; at < cells.length; last = at, at = next(at + stride)) {
    const hasJumped = jumpAt !== null && last <= jumpAt && at > jumpAt
    if (hasJumped || at - last > stride) lines.push([])
    const line = lines[lines.length - 1]
    // In a maze two cells wide, right and down-left change the index alike.
    const runsOn =
      line.length > 1 &&
      maze.width > 2 &&
      cells[at] - cells[last] === cells[last] - cells[last - stride]
    if (runsOn) line.pop()
    else if (++corners > most) return null
    line.push(centreOf(scene.grid, cells[at]))
  }
  return lines
}

function strokeLines(
  scene: Scene,
  lines: readonly Point[][],
  colour: string,
  weight: number,
): void {
  const { context } = scene
  context.strokeStyle = colour
  context.lineWidth = weight * scene.scaled(scene.fits(18) ? 0.14 : 0.34, scene.fits(4) ? 3 : 2)
  context.lineCap = 'round'
  context.lineJoin = scene.fits(12) ? 'round' : 'bevel'
  context.beginPath()
  for (const line of lines) scene.trace(line)
  context.stroke()
}

function drawRouteTiles(scene: Scene, route: Route, colour: string): void {
  drawTiled(scene, {
    name: `route ${colour}`,
    source: route,
    paint: (patch) =>
      scene.isSquare
        ? plotRoute(patch, route, scene.maze, pixelOf(colour))
        : plotPlaces(scene, patch, route, pixelOf(colour)),
  })
}

/** Fills the route's cells. Where thin walls show, it leaves their texels free unless it crosses. */
function plotRoute(patch: Patch, route: Route, maze: Maze, pixel: Pixel): void {
  const { grain, columns, texels } = patch
  const { cells, jumpAt } = route
  const stride = Math.max(1, grain / 2)
  const side = Math.max(1, 1 / grain)
  const inner = maze.kind === 'thin' && side > 1 ? side - 1 : side
  const fill = (corner: number, width: number, height: number): void => {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) texels[corner + y * columns + x] = pixel
    }
  }
  const joins = (at: number, other: number): boolean =>
    (cells[at + 1] === other && at !== jumpAt) || (cells[at - 1] === other && at - 1 !== jumpAt)
  const next = (from: number): number => seek(route, maze, patch, from, stride)
  for (let at = next(0); at < cells.length; at = next(at + stride)) {
    const x = cells[at] % maze.width
    const y = (cells[at] - x) / maze.width
    const corner = Math.floor((y - patch.y) / grain) * columns + Math.floor((x - patch.x) / grain)
    fill(corner, inner, inner)
    if (inner === side) continue
    if (joins(at, cells[at] + 1)) fill(corner + inner, 1, inner)
    if (joins(at, cells[at] + maze.width)) fill(corner + inner * columns, inner, 1)
  }
}

/** The numbers of the steps on screen. The start has none. */
export function stepLabels(scene: Scene, route: Route): Label[] {
  const { maze, palette } = scene
  const labels: Label[] = []
  if (!labelFits('step', String(route.steps).length, scene.view.size)) return labels
  const label = (at: number): void => {
    const text = String(stepNumber(route, at))
    const cell = pointOf(maze, route.cells[at])
    const { step: colour, stepPlate: plate } = palette
    if (at > 0) labels.push({ kind: 'step', cell, length: text.length, text, colour, plate })
  }
  const next = (from: number): number => seek(route, maze, scene.seen, from, 1)
  if (scene.isSquare) for (let at = next(1); at < route.cells.length; at = next(at + 1)) label(at)
  else forEachPlaceNear(scene, route, scene.seen, label)
  return labels
}
