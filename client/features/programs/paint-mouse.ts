// A mouse's points are in half cells: the middle of the cell (x, y) is (2x + 1, 2y + 1).

import { type Point, pointOf } from '../../../common/maze/geometry.ts'
import { isMouseColour, MOUSE_COLOURS } from '../../../common/mouse/colours.ts'
import type { MouseTrace } from '../../../common/protocol/trace.ts'
import type { Label } from '../../editor/canvas/labels.ts'
import type { Scene } from '../../editor/canvas/scene.ts'

function onScreen(scene: Scene, [x, y]: Point): Point {
  return scene.centre([(x - 1) / 2, (y - 1) / 2])
}

/** Where it has been, what it has found, and what it has drawn itself. */
export function drawMouseMap(scene: Scene, mouse: MouseTrace, colour: string): void {
  scene.layer((context) => {
    const fill = (cell: number, style: string): void => {
      context.fillStyle = style
      scene.fillCell(pointOf(scene.maze, cell))
    }
    context.globalAlpha = 0.14
    for (const cell of mouse.visited) fill(cell, colour)
    context.globalAlpha = 0.35
    for (const [cell, letter] of mouse.colours)
      if (isMouseColour(letter)) fill(cell, MOUSE_COLOURS[letter])
  })
  // A wall that it shows without having found it is a guess, or a mistake.
  drawWalls(scene, mouse.markedWalls, colour, [0, 0.25 * scene.size])
  drawWalls(scene, mouse.foundWalls, colour, [])
}

/** The mouse itself, and its crashes. */
export function drawMouse(scene: Scene, mouse: MouseTrace, colour: string): void {
  scene.layer((context) => {
    context.fillStyle = scene.palette.teleporter
    const em = scene.scaled(0.5, 10)
    scene.setFont(em, 700)
    for (const crash of mouse.crashes) scene.write('✕', onScreen(scene, crash), em)
  })
  const reach = scene.scaled(0.42, 9)
  scene.layer((context) => {
    context.translate(...onScreen(scene, mouse.position))
    context.rotate((mouse.heading * Math.PI) / 4)
    context.beginPath()
    for (const [x, y] of ARROWHEAD) context.lineTo(x * reach, y * reach)
    context.closePath()
    context.strokeStyle = scene.palette.floor
    context.lineWidth = 4 * scene.ratio
    context.lineJoin = 'round'
    context.stroke()
    context.fillStyle = colour
    context.fill()
  })
}

const ARROWHEAD: readonly Point[] = [
  [0, -1],
  [0.8, 0.85],
  [0, 0.45],
  [-0.8, 0.85],
]

function drawWalls(scene: Scene, walls: readonly Point[], colour: string, dashes: number[]): void {
  scene.layer((context) => {
    context.strokeStyle = colour
    context.lineWidth = scene.scaled(0.14, 2)
    context.lineCap = 'round'
    context.setLineDash(dashes)
    context.beginPath()
    for (const [x, y] of walls) {
      const [dx, dy] = [x % 2, y % 2]
      context.moveTo(...onScreen(scene, [x - dx, y - dy]))
      context.lineTo(...onScreen(scene, [x + dx, y + dy]))
    }
    context.stroke()
  })
}

/** A text longer than a number is squeezed to this share of its width, so that it fits sooner. */
const SQUEEZE = 0.7
const LONGEST_NUMBER = 4

/** What it has written in cells. */
export function mouseLabels({ maze, palette }: Scene, { texts }: MouseTrace): Label[] {
  return texts.map(([cell, text]) => ({
    kind: 'note',
    cell: pointOf(maze, cell),
    length: Math.max(Math.min(text.length, LONGEST_NUMBER), text.length * SQUEEZE),
    text,
    colour: palette.text,
  }))
}
