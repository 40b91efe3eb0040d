import { type Point, pointOf } from '../../../common/maze/geometry.ts'
import { cellsOf, MARKERS, type Marker } from '../../../common/maze/markers.ts'
import { drawLabels, type Label, type Place, placeLabels, tracePlate } from './labels.ts'
import type { Scene } from './scene.ts'

/** A walker and a flag, in a box of 24 by 24 like the page's other icons. */
export const MARKER_ICONS = {
  start:
    'M13 3.3a2 2 0 1 0 .1 0zM10.4 8h3l1.6 2.8 2.6 1-.7 1.7-3.4-1.3-.3 1.4 2 2.3.7 4-2.1.4-.7-3.6-1.6-1.5-1 2.4-2.3 2.8-1.7-1.3 2.2-2.7 1.4-5.9-1.1.7-.7 2.2-1.8-.6.9-2.8z',
  goal: 'M7 5.5h11l-2.6 3.75L18 13H9v6H7z',
} as const
export const MARKER_LETTERS = { teleporter: 'T', landing: 'L' } as const

/** With more goals than this, they shrink with their cells. */
const FEW_GOALS = 12
/** In CSS pixels: how far a marker may reach beyond its cell. */
const OVERHANG = 14

/** The markers alone, for a picture without numbers. */
export function drawMarkers(scene: Scene): void {
  drawLabels(scene, placeLabels(scene, markerLabels(scene)))
}

export function markerLabels(scene: Scene): Label[] {
  const { maze, palette } = scene
  return MARKERS.flatMap((marker) => {
    const cells = cellsOf(maze, marker)
    return cells
      .map((index) => pointOf(maze, index))
      .filter((cell) => scene.shows(cell, OVERHANG))
      .map(
        (cell): Label => ({
          kind: cells.length > FEW_GOALS ? 'smallMarker' : 'marker',
          cell,
          length: 1,
          text: marker,
          colour: palette[marker],
          draw: (_, place) => drawMarker(scene, marker, place),
        }),
      )
  })
}

function drawMarker(scene: Scene, marker: Marker, place: Place): void {
  const { context, palette } = scene
  const { centre, em: size } = place
  const isEnd = marker === 'start' || marker === 'goal'
  tracePlate(scene, place, isEnd ? 0.5 : 0.22)
  // The rim sets it off from a wall that covers it.
  context.strokeStyle = palette.floor
  context.lineWidth = 2 * scene.ratio
  context.stroke()
  context.fillStyle = palette[marker]
  context.fill()
  context.fillStyle = palette.onColour
  if (isEnd) {
    context.transform(size / 24, 0, 0, size / 24, centre[0] - size / 2, centre[1] - size / 2)
    context.fill(new Path2D(MARKER_ICONS[marker]))
  } else {
    scene.setFont(size * 0.66, 700)
    scene.write(MARKER_LETTERS[marker], centre, size * 0.66)
  }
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
  const tip = back(scene.scaled(0.5, 9))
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
