// Only lazily loaded features import this, which keeps it out of the page's first load.

import { type Point, pointOf } from '../../../common/maze/geometry.ts'
import type { Route } from '../../../common/solve/route.ts'
import { type Label, type Place, tracePlate } from './labels.ts'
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

/** The number of every step. A cell that the path comes back to keeps its first. */
export function checkedLabels(scene: Scene, path: CheckedPath, colour: string): Label[] {
  const { maze, palette } = scene
  const mistake = path.cells[firstMistake(path)]
  const labels: Label[] = []
  for (const [at, index] of path.cells.entries()) {
    const cell = pointOf(maze, index)
    const text = String(path.numbers[at])
    if (text === '0' || index === mistake || !scene.shows(cell, 0)) continue
    const plate = at < path.legalCells ? colour : palette.ghost
    labels.push({ kind: 'step', cell, length: text.length, text, colour: palette.onColour, plate })
  }
  return labels
}

/** The place of the first illegal step or wrong turn. With neither, it is past the path's end. */
function firstMistake({ wrongTurn, legalCells }: CheckedPath): number {
  return wrongTurn ?? legalCells
}

export function ringFirstMistake(scene: Scene, path: CheckedPath): void {
  const cell = path.cells.at(firstMistake(path))
  if (cell !== undefined) ringCell(scene, pointOf(scene.maze, cell), scene.palette.teleporter)
}

/** The number of the first mistake, which shows at any zoom. */
export function mistakeLabels({ maze, palette }: Scene, path: CheckedPath): Label[] {
  const at = firstMistake(path)
  if (at >= path.cells.length) return []
  return [badge(pointOf(maze, path.cells[at]), String(path.numbers[at]), palette.teleporter)]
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
    if (scene.isSquare) context.roundRect(x - size / 2, y - size / 2, size, size, size * 0.12)
    else scene.traceCell(cell, size / scene.size)
    context.stroke()
  })
}

/** A disc with a few letters or digits in it, which stays readable at any zoom. */
export function badge(cell: Point, text: string, colour: string): Label {
  const label: Label = {
    kind: 'badge',
    cell,
    // Letters are wider than digits.
    length: text.length + 0.6,
    text,
    colour,
    draw: (scene, place) => drawBadge(scene, label, place),
  }
  return label
}

function drawBadge(scene: Scene, { cell, text, colour }: Label, place: Place): void {
  const { context, palette } = scene
  const { centre, width, height, em } = place
  // One that had to stand beside its cell points at it, from its own edge.
  const [x, y] = scene.centre(cell)
  const distance = Math.hypot(x - centre[0], y - centre[1])
  if (distance > scene.size / 2) {
    context.save()
    context.translate(...centre)
    context.rotate(Math.atan2(y - centre[1], x - centre[0]))
    context.beginPath()
    context.moveTo(0, -height / 3)
    context.lineTo(distance - 4 * scene.ratio, 0)
    context.lineTo(0, height / 3)
    context.fillStyle = colour
    context.fill()
    context.restore()
  }
  tracePlate(scene, place, 0.5)
  context.strokeStyle = palette.floor
  context.lineWidth = 2 * scene.ratio
  context.stroke()
  context.fillStyle = colour
  context.fill()
  // A person's colour is dark in every theme, and the palette's are not.
  context.fillStyle = Object.values(palette).includes(colour) ? palette.onColour : '#fff'
  scene.setFont(em, 700)
  scene.write(text, centre, em, width * 0.85)
}
