import { areaHolds, pointOf } from '../../common/maze/geometry.ts'
import { type Route, stepNumber } from '../../common/solve/route.ts'
import type { Scene } from './scene.ts'

/** A line through the route's cells, broken at the jump. It stays visible at any zoom. */
export function drawRouteLine(scene: Scene, route: Route, colour: string, opacity = 1): void {
  scene.layer((context) => {
    context.globalAlpha = opacity
    context.strokeStyle = colour
    context.lineWidth = scene.scaled(scene.fits(20) ? 0.18 : 0.34, 1.5)
    context.lineCap = 'round'
    context.lineJoin = scene.fits(4) ? 'round' : 'bevel'
    context.beginPath()
    const split = route.jumpAt === null ? route.cells.length : route.jumpAt + 1
    trace(scene, route.cells.subarray(0, split))
    trace(scene, route.cells.subarray(split))
    context.stroke()
  })
}

/** Adds a walk to the current path, leaving out what is off screen or finer than a pixel. */
function trace(scene: Scene, walk: Int32Array): void {
  const { context, cells: seen, maze } = scene
  const finest = (1.5 * scene.ratio) / scene.size
  let isDown = false
  let lastX = 0
  let lastY = 0
  for (let at = 0; at < walk.length; at++) {
    const x = walk[at] % maze.width
    const y = (walk[at] - x) / maze.width
    if (x < seen.x - 1 || y < seen.y - 1 || x > seen.x + seen.width || y > seen.y + seen.height) {
      isDown = false
      continue
    }
    const isFine = Math.abs(x - lastX) + Math.abs(y - lastY) < finest
    if (isDown && isFine && at < walk.length - 1) continue
    if (isDown) context.lineTo(...scene.centre([x, y]))
    else context.moveTo(...scene.centre([x, y]))
    isDown = true
    lastX = x
    lastY = y
  }
}

/** Numbers the steps while the numbers fit. On a marker, the number moves aside into a corner. */
export function drawStepNumbers(scene: Scene, route: Route): void {
  const { context, maze, palette } = scene
  const digits = String(route.steps).length
  if (!scene.fitDigits(digits, scene.fits(30) ? 0.32 : 0.44, scene.fits(30) ? 0.62 : 0.8)) return
  const radius = scene.size * (scene.fits(30) ? Math.min(0.38, 0.17 + 0.06 * digits) : 0.44)
  const ends = [0, route.cells.length - 1]
  const marked = new Set(route.jumpAt === null ? ends : [...ends, route.jumpAt, route.jumpAt + 1])
  for (let at = 1; at < route.cells.length; at++) {
    const cell = pointOf(maze, route.cells[at])
    if (!areaHolds(scene.cells, cell)) continue
    const isMarked = marked.has(at) || route.cells[at] === maze.teleporter?.to
    if (isMarked && !scene.fits(30)) continue
    const centre = scene.centre(isMarked ? [cell[0] + 0.36, cell[1] - 0.36] : cell)
    scene.disc(centre, isMarked ? radius * 0.86 : radius)
    context.fillStyle = palette.route
    context.fill()
    if (isMarked) {
      context.strokeStyle = palette.floor
      context.lineWidth = 1.5 * scene.ratio
      context.stroke()
    }
    context.fillStyle = palette.onColour
    scene.write(String(stepNumber(route, at)), centre)
  }
}
