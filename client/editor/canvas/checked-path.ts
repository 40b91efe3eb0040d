// Only lazily loaded features import this, which keeps it out of the page's first load.

import { areaHolds, type Point, pointOf } from '../../../common/maze/geometry.ts'
import { markerAt } from '../../../common/maze/markers.ts'
import type { Route } from '../../../common/solve/route.ts'
import { drawRouteLine } from './route.ts'
import type { Scene } from './scene.ts'

/** The part of a `PathCheck` that is drawn. */
export interface CheckedPath {
  readonly cells: Int32Array
  readonly numbers: Int32Array
  readonly legalCells: number
  readonly wrongTurn: number | null
}

export interface PathStyle {
  readonly colour: string
  /** In cells, to the right and down, so that several paths can lie side by side. */
  readonly offset?: number
  /** The line's width, as a share of the route's. */
  readonly weight?: number
}

/** The line, which goes below the markers. From an illegal step on, it is faint. */
export function drawCheckedLine(
  scene: Scene,
  { cells, legalCells }: Pick<CheckedPath, 'cells' | 'legalCells'>,
  { colour, offset = 0, weight }: PathStyle,
): void {
  const aside = scene.shiftedBy(offset, offset)
  drawWalk(
    aside,
    cells.subarray(Math.max(0, legalCells - 1)),
    scene.palette.teleporter,
    0.45,
    weight,
  )
  drawWalk(aside, cells.subarray(0, legalCells), colour, 1, weight)
}

/** The number of every step, where there is room. */
export function drawCheckedNumbers(scene: Scene, path: CheckedPath, style: PathStyle): void {
  if (!scene.fits(20)) return
  for (const [at, cell] of path.cells.entries()) {
    const isHidden = markerAt(scene.maze, cell) && (path.numbers[at] === 0 || !scene.fits(30))
    const colour = at < path.legalCells ? style.colour : scene.palette.ghost
    if (!isHidden) drawNumber(scene, path, at, { ...style, colour })
  }
}

/** Rings and numbers the first illegal step or the first wrong turn, at any zoom. */
export function drawFirstMistake(scene: Scene, path: CheckedPath, style: PathStyle): void {
  const at = path.wrongTurn ?? path.legalCells
  if (at >= path.cells.length) return
  const colour = scene.palette.teleporter
  ringCell(scene, pointOf(scene.maze, path.cells[at]), colour)
  drawNumber(scene, path, at, { ...style, colour })
}

/** On a marker, the number moves aside into a corner. */
function drawNumber(
  scene: Scene,
  { cells, numbers }: CheckedPath,
  at: number,
  { colour, offset = 0 }: PathStyle,
): void {
  const [x, y] = pointOf(scene.maze, cells[at])
  if (!areaHolds(scene.cells, [x, y])) return
  const text = String(numbers[at])
  if (markerAt(scene.maze, cells[at])) drawBadge(scene, [x + 0.36, y - 0.36], text, colour, 0.24)
  else drawBadge(scene, [x + offset, y + offset], text, colour, 0.3 - Math.abs(offset) / 2)
}

/** Draws any walk as the route is drawn. Unlike a route, it may jump more than once. */
export function drawWalk(
  scene: Scene,
  cells: Int32Array,
  colour: string,
  opacity = 1,
  weight = 1,
): void {
  const { teleporter } = scene.maze
  let from = 0
  for (let at = 1; at <= cells.length; at++) {
    const jumps = cells[at - 1] === teleporter?.from && cells[at] === teleporter.to
    if (at < cells.length && !jumps) continue
    const stretch: Route = { cells: cells.subarray(from, at), steps: 0, cost: 0, jumpAt: null }
    drawRouteLine(scene, stretch, colour, opacity, weight)
    from = at
  }
}

export function ringCell(scene: Scene, cell: Point, colour: string): void {
  const [x, y] = scene.centre(cell)
  const size = scene.scaled(1, 10)
  scene.layer((context) => {
    context.strokeStyle = colour
    context.lineWidth = Math.min(scene.scaled(0.08, 2), 5 * scene.ratio)
    context.beginPath()
    context.roundRect(x - size / 2, y - size / 2, size, size, size * 0.12)
    context.stroke()
  })
}

/** A disc with a few letters or digits in it, which stays readable at any zoom. */
export function drawBadge(
  scene: Scene,
  cell: Point,
  text: string,
  colour: string,
  share = 0.34,
): void {
  const centre = scene.centre(cell)
  const radius = scene.scaled(share, 9)
  scene.layer((context) => {
    scene.disc(centre, radius)
    context.strokeStyle = scene.palette.floor
    context.lineWidth = 3 * scene.ratio
    context.stroke()
    context.fillStyle = colour
    context.fill()
    // A person's colour is dark in every theme, and the palette's are not.
    context.fillStyle = Object.values(scene.palette).includes(colour)
      ? scene.palette.onColour
      : '#fff'
    scene.setFont(radius * (text.length > 2 ? 0.8 : 1), 700)
    scene.write(text, centre)
  })
}
