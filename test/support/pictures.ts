// Draws mazes as other programs do, with a real canvas and real encoders.

import { createCanvas } from '@napi-rs/canvas'
import { encode as encodeBmp } from 'bmp-ts'
import { squareWallLines } from '../../common/formats/output/outline.ts'
import { generateMaze } from '../../common/generate/generate.ts'
import { Random } from '../../common/generate/random.ts'
import { FLOOR } from '../../common/maze/cell.ts'
import { pointOf } from '../../common/maze/geometry.ts'
import { blankMaze, isSolid } from '../../common/maze/maze.ts'
import { findRoute } from '../../common/solve/route.ts'

/** A maze with a border, whose size and walls follow from the seed. */
export function seededMaze(kind, seed, algorithm = ['backtracker', 'kruskal', 'prim'][seed % 3]) {
  const random = new Random(seed)
  const [width, height] = [0, 1].map(() => 5 + random.below(12))
  if (kind === 'thin') return generateMaze({ algorithm, kind, width, height, seed })
  const size = { width: 2 * width - 1, height: 2 * height - 1 }
  const inner = generateMaze({ algorithm, kind, ...size, seed })
  const maze = blankMaze(kind, inner.width + 2, inner.height + 2)
  maze.cells.fill(0)
  for (let y = 0; y < inner.height; y++) {
    const row = inner.cells.subarray(y * inner.width, (y + 1) * inner.width)
    maze.cells.set(row, (y + 1) * maze.width + 1)
  }
  const [start, goal] = [1, maze.cells.length - 2]
  for (const gap of [start, goal]) maze.cells[gap] = FLOOR
  return { ...maze, start, goals: [goal] }
}

/**
 * `line` is the thickness of thin walls, or of the grid lines that `grid` gives a colour. The colours
 * of the start and the goal are `marks` for dots, and `fills` for whole cells.
 */
export function drawMaze(maze, style = {}) {
  const { cell = 20, line = 2, margin = 0, wall = '#000', floor = '#fff', cap = 'square' } = style
  const { grid, clipped, frame, caption, marks, rescale, stretch = 1, format = 'png' } = style
  const overhang = maze.kind === 'thin' && !clipped ? line / 2 : 0
  const [left, top] = [margin + overhang, margin + overhang + (caption ? 40 : 0)]
  const width = Math.round(maze.width * cell + 2 * left)
  const height = Math.round(maze.height * cell + top + left)
  // A window as large as the cells loses the right and bottom borders.
  let canvas = createCanvas(...[width, height].map((side) => side - (style.cropped ? line : 0)))
  const pen = canvas.getContext('2d')
  const fill = (colour, ...box) => Object.assign(pen, { fillStyle: colour }).fillRect(...box)
  const stroke = (colour, lineWidth, segments) => {
    Object.assign(pen, { strokeStyle: colour, lineWidth, lineCap: cap }).beginPath()
    for (const [x1, y1, x2, y2] of segments) {
      pen.moveTo(left + x1 * cell, top + y1 * cell)
      pen.lineTo(left + x2 * cell, top + y2 * cell)
    }
    pen.stroke()
  }
  const cornerOf = (index) => pointOf(maze, index).map((at, axis) => [left, top][axis] + at * cell)

  fill(style.paper ?? floor, 0, 0, width, height)
  if (style.paper) fill(floor, left, top, maze.width * cell, maze.height * cell)
  pen.beginPath()
  for (const index of maze.cells.keys())
    if (isSolid(maze, index)) pen.rect(...cornerOf(index), cell, cell)
  Object.assign(pen, { fillStyle: wall }).fill()
  const ends = [maze.start, maze.goals[0]].map(cornerOf)
  for (const [at, colour] of (style.fills ?? []).entries()) fill(colour, ...ends[at], cell, cell)
  if (grid) {
    const across = Array.from({ length: maze.height + 1 }, (_, y) => [0, y, maze.width, y])
    const down = Array.from({ length: maze.width + 1 }, (_, x) => [x, 0, x, maze.height])
    stroke(grid, maze.kind === 'thin' ? 1 : line, [...across, ...down])
  }
  if (maze.kind === 'thin') stroke(wall, line, squareWallLines(maze))
  if (style.route) {
    const centres = [...findRoute(maze).cells].map((index) =>
      pointOf(maze, index).map((at) => at + 0.5),
    )
    stroke(
      style.route,
      3,
      centres.slice(1).map((to, i) => [...centres[i], ...to]),
    )
  }
  if (frame) {
    Object.assign(pen, { strokeStyle: '#000', lineWidth: 2 }).strokeRect(
      3,
      3,
      width - 6,
      height - 6,
    )
  }
  if (style.surround) {
    const lineWidth = margin
    Object.assign(pen, { strokeStyle: style.surround, lineWidth }).strokeRect(0, 0, width, height)
  }
  if (style.titleBar) fill('#333', 0, 0, width, margin / 2)
  if (style.axes) {
    const box = [left, top, maze.width * cell, maze.height * cell]
    Object.assign(pen, { strokeStyle: '#000', lineWidth: 1 }).strokeRect(...box)
  }
  if (caption) {
    Object.assign(pen, { fillStyle: '#000', font: '18px sans-serif' }).fillText(caption, left, 28)
  }
  for (const [at, colour] of (marks ?? []).entries()) {
    const [x, y] = ends[at]
    pen.beginPath()
    pen.arc(x + cell / 2, y + cell / 2, cell / 3, 0, 2 * Math.PI)
    Object.assign(pen, { fillStyle: colour }).fill()
  }
  if (rescale || stretch !== 1) {
    const [across, down] = [width * stretch, height].map((side) => side * (rescale ?? 1))
    const scaled = createCanvas(Math.round(across), Math.round(down))
    Object.assign(scaled.getContext('2d'), {
      imageSmoothingEnabled: !style.blocky,
      imageSmoothingQuality: 'high',
    }).drawImage(canvas, 0, 0, scaled.width, scaled.height)
    canvas = scaled
  }
  return encodePicture(canvas, format, style.quality)
}

export function encodePicture(canvas, format, quality = 75) {
  if (format !== 'bmp') return canvas.encodeSync(format, format === 'jpeg' ? quality : undefined)
  const { width, height } = canvas
  // The encoder takes each pixel's channels in reverse.
  const data = Buffer.from(canvas.getContext('2d').getImageData(0, 0, width, height).data).swap32()
  return encodeBmp({ width, height, data, bitPP: 24 }).data
}

/** Soft blots of many colours, with a camera's grain. */
export function drawPhoto(seed, format = 'jpeg') {
  const random = new Random(seed)
  const canvas = createCanvas(320, 240)
  const pen = canvas.getContext('2d')
  for (let blot = 0; blot < 3000; blot++) {
    const [red, green, blue] = [0, 1, 2].map(() => random.below(256))
    const radius = blot < 60 ? 120 - blot : 2
    pen.beginPath()
    pen.arc(random.below(320), random.below(240), radius, 0, 2 * Math.PI)
    Object.assign(pen, { fillStyle: `rgba(${red},${green},${blue},0.3)` }).fill()
  }
  return encodePicture(canvas, format)
}
