import type { PathCheck } from '../../../common/check/check.ts'
import { areaHolds, type Point, pointOf } from '../../../common/maze/geometry.ts'
import { markerAt } from '../../../common/maze/markers.ts'
import { initials } from '../../../common/protocol/profile.ts'
import type { Route } from '../../../common/solve/route.ts'
import { drawRouteLine } from '../../editor/canvas/route.ts'
import type { Scene } from '../../editor/canvas/scene.ts'
import { colourOf } from '../../widgets/avatar.tsx'
import type { Walker } from './walking.ts'

/** Draws any walk as the route is drawn. Unlike a route, it may jump more than once. */
export function drawWalk(scene: Scene, cells: Int32Array, colour: string, opacity = 1): void {
  const { teleporter } = scene.maze
  let from = 0
  for (let at = 1; at <= cells.length; at++) {
    const jumps = cells[at - 1] === teleporter?.from && cells[at] === teleporter.to
    if (at < cells.length && !jumps) continue
    const stretch: Route = { cells: cells.subarray(from, at), steps: 0, cost: 0, jumpAt: null }
    drawRouteLine(scene, stretch, colour, opacity)
    from = at
  }
}

/** Not in the route's blue, so that a pasted path is never taken for the answer. */
export function drawCheckedLine(scene: Scene, { cells, legalCells }: PathCheck): void {
  drawWalk(scene, cells.subarray(Math.max(0, legalCells - 1)), scene.palette.teleporter, 0.45)
  drawWalk(scene, cells.subarray(0, legalCells), scene.palette.shade)
}

export function drawCheckedNumbers(scene: Scene, { cells, numbers, legalCells }: PathCheck): void {
  const { maze, palette } = scene
  for (const [at, index] of cells.entries()) {
    const cell = pointOf(maze, index)
    const isFirstFault = at === legalCells
    if (!areaHolds(scene.cells, cell) || !(scene.fits(20) || isFirstFault)) continue
    const isMarked = markerAt(maze, index) !== null
    if (isMarked && !isFirstFault && (numbers[at] === 0 || !scene.fits(30))) continue
    const colour =
      at < legalCells ? palette.shade : isFirstFault ? palette.teleporter : palette.ghost
    drawBadge(
      scene,
      isMarked ? [cell[0] + 0.36, cell[1] - 0.36] : cell,
      String(numbers[at]),
      colour,
      isMarked ? 0.24 : 0.3,
    )
    if (isFirstFault) ringCell(scene, cell, palette.teleporter)
  }
}

/** Those who share a cell stand a little apart, so that none hides another completely. */
export function drawWalkers(scene: Scene, walkers: readonly Walker[]): void {
  for (const walker of walkers) {
    const { author, name, cell } = walker
    const angle = author.charCodeAt(0) * 2.4 + author.charCodeAt(1)
    const place = [cell[0] + 0.18 * Math.cos(angle), cell[1] + 0.18 * Math.sin(angle)] as const
    drawBadge(scene, place, initials(name), colourOf(walker), 0.22)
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
