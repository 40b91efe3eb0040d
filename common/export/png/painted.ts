// A PNG of a maze that the `png` format's rows of pixels cannot hold. A canvas paints what an SVG
// shows, and the maze itself goes with the picture.

import { encode } from 'fast-png'
import { withMazeInside } from '../../formats/png/enclosed.ts'
import { MazeError } from '../../maze/error.ts'
import { gridOf } from '../../maze/grid/list.ts'
import type { Maze } from '../../maze/maze.ts'
import type { Route } from '../../solve/route.ts'
import { HALF_CAP_HEIGHT, type Shape, shapesOf } from '../drawing.ts'
import { fitHeading } from '../heading.ts'
import { type CanvasMaker, FONT_FAMILY, offscreenCanvas } from '../lettering.ts'
import { layOutOnScreen, lookOnScreen, TITLE_BASELINE, TITLE_SIZE } from '../screen.ts'

// In pixels.
const USUAL_SIDE = 2048
const LARGEST_SIDE = 5200
const CELL = { least: 4, most: 32 }
/** A canvas takes time that grows faster than the length of one path. */
const LINES_A_PATH = 200

type Pen = OffscreenCanvasRenderingContext2D

export function paintOnCanvas(
  maze: Maze,
  route: Route | null,
  cellSize?: number,
  createCanvas: CanvasMaker = offscreenCanvas,
): Uint8Array {
  const { extent } = gridOf(maze)
  const longer = Math.max(extent.width, extent.height)
  const usual = Math.max(CELL.least, Math.min(CELL.most, Math.floor(USUAL_SIDE / longer)))
  const largest = Math.floor(LARGEST_SIDE / longer)
  const cell = cellSize ?? Math.min(usual, largest)
  if (cell < 1 || cell > largest)
    throw new MazeError(`For this maze, a cell can be 1 to ${largest} pixels, not ${cell}.`)
  const size = { width: Math.ceil(extent.width * cell), height: Math.ceil(extent.height * cell) }
  const heading = fitHeading(maze.title, layOutOnScreen(size, true).inner, TITLE_SIZE)
  const { width, height, left, top } = layOutOnScreen(size, heading.text !== '')
  const pen = createCanvas(width, height)?.getContext('2d') as Pen | null | undefined
  if (!pen) throw new MazeError('Nothing here can paint this maze as a PNG. Save it as SVG or PDF.')

  pen.fillStyle = '#ffffff'
  pen.fillRect(0, 0, width, height)
  pen.fillStyle = '#000000'
  pen.textAlign = 'center'
  pen.font = `${heading.size}px ${FONT_FAMILY}`
  pen.fillText(heading.text, width / 2, TITLE_BASELINE)
  pen.translate(left, top)
  for (const shape of shapesOf(maze, route, lookOnScreen(cell))) paintShape(pen, shape, cell)
  const { data } = pen.getImageData(0, 0, width, height)
  return withMazeInside(encode({ width, height, data }), maze)
}

function paintShape(pen: Pen, shape: Shape, cell: number): void {
  pen.fillStyle = shape.colour
  pen.strokeStyle = shape.colour
  pen.beginPath()
  switch (shape.kind) {
    case 'boxes':
      for (const [x, y, width, height] of shape.boxes)
        pen.fillRect(x * cell, y * cell, width * cell, height * cell)
      return
    case 'polygons':
      // The stroke covers the seam between two cells.
      pen.lineWidth = 1
      for (const corners of shape.polygons) {
        pen.beginPath()
        for (const [x, y] of corners) pen.lineTo(x * cell, y * cell)
        pen.closePath()
        pen.fill()
        pen.stroke()
      }
      return
    case 'lines': {
      pen.lineWidth = Math.max(1, shape.width * cell)
      pen.lineCap = shape.dash ? 'butt' : 'round'
      pen.setLineDash(shape.dash ? [shape.dash * cell] : [])
      let count = 0
      for (const [x1, y1, x2, y2] of shape.lines) {
        pen.moveTo(x1 * cell, y1 * cell)
        pen.lineTo(x2 * cell, y2 * cell)
        if (++count % LINES_A_PATH > 0) continue
        pen.stroke()
        pen.beginPath()
      }
      pen.stroke()
      pen.setLineDash([])
      return
    }
    case 'labels':
      for (const { text, centre, size } of shape.labels) {
        pen.font = `${shape.bold ? 'bold ' : ''}${size * cell}px ${FONT_FAMILY}`
        pen.fillText(text, centre[0] * cell, (centre[1] + HALF_CAP_HEIGHT * size) * cell)
      }
  }
}
