import { type Point, pointOf } from '../../../common/maze/geometry.ts'
import type { Marker } from '../../../common/maze/markers.ts'
import type { Scene } from './scene.ts'

/** A walker and a flag, in a box of 24 by 24 like the page's other icons. */
export const MARKER_ICONS = {
  start:
    'M13 3.3a2 2 0 1 0 .1 0zM10.4 8h3l1.6 2.8 2.6 1-.7 1.7-3.4-1.3-.3 1.4 2 2.3.7 4-2.1.4-.7-3.6-1.6-1.5-1 2.4-2.3 2.8-1.7-1.3 2.2-2.7 1.4-5.9-1.1.7-.7 2.2-1.8-.6.9-2.8z',
  goal: 'M7 5.5h11l-2.6 3.75L18 13H9v6H7z',
} as const
export const MARKER_LETTERS = { teleporter: 'T', landing: 'L' } as const

export function drawMarkers(scene: Scene): void {
  const { start, goals, teleporter } = scene.maze
  const pair = teleporter ? [teleporter.from, teleporter.to] : []
  for (const goal of goals) drawMarker(scene, 'goal', goal, [start, ...pair])
  drawMarker(scene, 'start', start, pair)
  if (!teleporter) return
  drawMarker(scene, 'landing', teleporter.to, [teleporter.from])
  drawMarker(scene, 'teleporter', teleporter.from, [])
}

/** Markers never shrink below a size that can be found. */
function markerSize(scene: Scene): number {
  return scene.scaled(0.78, scene.maze.goals.length > 12 ? 4 : 14)
}

/** `above` are the cells of the markers that will be drawn over it. */
function drawMarker(scene: Scene, marker: Marker, index: number, above: readonly number[]): void {
  const { maze, palette } = scene
  const isEnd = marker === 'start' || marker === 'goal'
  const whole = markerSize(scene)
  const [left, top] = scene.centre(pointOf(maze, index))
  // Zoomed out, one can lie under another that is many cells away. It then looks out at a corner.
  const isCovered = above.some((other) => {
    const [x, y] = scene.centre(pointOf(maze, other))
    return Math.hypot(x - left, y - top) < whole / 2
  })
  const size = whole * (isCovered ? 0.6 : 1)
  const shift = isCovered ? whole * 0.51 : 0
  const [x, y] = [isEnd ? left - shift : left + shift, top + shift]
  const { width, height } = scene.context.canvas
  if (x < -size || y < -size || x > width + size || y > height + size) return
  scene.layer((context) => {
    context.beginPath()
    context.roundRect(x - size / 2, y - size / 2, size, size, size * (isEnd ? 0.5 : 0.22))
    // The rim sets it off from a wall that covers it.
    context.strokeStyle = palette.floor
    context.lineWidth = 3 * scene.ratio
    context.stroke()
    context.fillStyle = palette[marker]
    context.fill()
    context.fillStyle = palette.onColour
    if (isEnd) {
      context.transform(size / 24, 0, 0, size / 24, x - size / 2, y - size / 2)
      context.fill(new Path2D(MARKER_ICONS[marker]))
    } else {
      scene.setFont(size * 0.66, 700)
      scene.write(MARKER_LETTERS[marker], [x, y])
    }
  })
}

/** A dashed arrow from T to L: strong when the route takes it, faint when not. */
export function drawJump(scene: Scene, isTaken: boolean): void {
  const { maze } = scene
  if (!maze.teleporter) return
  const from = scene.centre(pointOf(maze, maze.teleporter.from))
  const to = scene.centre(pointOf(maze, maze.teleporter.to))
  const bend: Point = [
    (from[0] + to[0]) / 2 + (to[1] - from[1]) * 0.25,
    (from[1] + to[1]) / 2 - (to[0] - from[0]) * 0.25,
  ]
  const heading = Math.atan2(to[1] - bend[1], to[0] - bend[0])
  const thickness = Math.min(scene.scaled(0.06, 1.5), 4 * scene.ratio)
  const back = (distance: number, turn = 0, origin = to): Point => [
    origin[0] - distance * Math.cos(heading + turn),
    origin[1] - distance * Math.sin(heading + turn),
  ]
  const tip = back(markerSize(scene) * 0.6)
  scene.layer((context) => {
    context.globalAlpha = isTaken ? 1 : 0.45
    context.strokeStyle = scene.palette.jump
    context.fillStyle = scene.palette.jump
    context.lineWidth = thickness
    context.setLineDash([2.6 * thickness, 2 * thickness])
    context.beginPath()
    context.moveTo(...from)
    context.quadraticCurveTo(...bend, ...back(3 * thickness, 0, tip))
    context.stroke()
    context.beginPath()
    context.moveTo(...tip)
    context.lineTo(...back(4.5 * thickness, 0.45, tip))
    context.lineTo(...back(4.5 * thickness, -0.45, tip))
    context.fill()
  })
}
