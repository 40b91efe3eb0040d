import { type Edge, lineOfEdge } from '../../../common/draw/edges.ts'
import { stretches } from '../../../common/formats/output/outline.ts'
import { OUTSIDE, WALL_BELOW, WALL_RIGHT } from '../../../common/maze/cell.ts'
import { type Area, areaBetween, type Point } from '../../../common/maze/geometry.ts'
import { NOWHERE } from '../../../common/maze/grid/grid.ts'
import { isOutside } from '../../../common/maze/maze.ts'
import { hasWallBetween } from '../../../common/maze/moves.ts'
import { isRim, wallTest } from '../../../common/maze/rim.ts'
import { strokeSides } from './outlines.ts'
import type { Scene } from './scene.ts'

/** In CSS pixels a cell. */
const GRID_FROM = 10
const GRID_OPACITY = 0.22

/** The faint lines between cells. */
export function drawGrid(scene: Scene): void {
  if (!scene.isSquare) {
    if (scene.showsEachCell) traceGrid(scene)
    return
  }
  if (!scene.fits(GRID_FROM)) return
  const { context, seen, maze } = scene
  const [left, top, width, height] = scene.box(seen)
  const hairline = Math.max(1, Math.floor(scene.ratio))
  context.fillStyle = scene.palette.ghost
  context.globalAlpha = GRID_OPACITY
  for (let x = seen.x + 1; x < seen.x + seen.width; x++)
    context.fillRect(scene.x(x), top, hairline, height)
  for (let y = seen.y + 1; y < seen.y + seen.height; y++)
    context.fillRect(left, scene.y(y), width, hairline)
  context.globalAlpha = 1
  scene.forEachVisibleCell((index, x, y) => {
    if (isOutside(maze, index)) context.clearRect(...scene.box({ x, y, width: 1, height: 1 }))
  })
}

// Off squares, these three draw on the screen while it shows few cells, and otherwise on tiles.

export function traceGrid(scene: Scene): void {
  if (!scene.fits(GRID_FROM)) return
  const { context, grid, maze } = scene
  context.globalAlpha = GRID_OPACITY
  strokeSides(scene, scene.palette.ghost, Math.max(1, Math.floor(scene.ratio)), (index, side) => {
    const next = grid.neighbour(index, side)
    return (
      next > index &&
      !isOutside(maze, index) &&
      !isOutside(maze, next) &&
      !hasWallBetween(maze, index, next)
    )
  })
  context.globalAlpha = 1
}

export function traceThinWalls(scene: Scene): void {
  traceWalls(scene, wallThickness(scene), false)
}

export function traceRim(scene: Scene): void {
  traceWalls(scene, rimThickness(scene), true)
}

function traceWalls(scene: Scene, thickness: number, onRim: boolean): void {
  const { maze, palette } = scene
  const drawsWall = wallTest(maze)
  const isDrawn = (index: number, side: number): boolean =>
    isRim(maze, index, side) === onRim && drawsWall(index, side)
  strokeSides(scene, palette.wall, thickness, isDrawn)
}

function rimThickness(scene: Scene): number {
  return scene.maze.kind === 'thin' ? wallThickness(scene) : Math.round(2 * scene.ratio)
}

export function wallThickness(scene: Scene): number {
  return Math.round(Math.min(scene.scaled(0.11, 1), 10 * scene.ratio))
}

/** Draws a side of a cell in the fill colour, with ends that meet those of the next. */
export function fillSide(scene: Scene, line: readonly Point[], thickness: number): void {
  if (line.length === 0) return
  if (scene.isSquare) {
    const { x, y, width, height } = areaBetween(line[0], line[1])
    fillLine(scene, { x, y, width: width - 1, height: height - 1 }, thickness)
    return
  }
  scene.layer((context) => {
    context.strokeStyle = context.fillStyle
    context.lineWidth = thickness
    context.lineCap = 'round'
    context.beginPath()
    scene.trace(line)
    context.stroke()
  })
}

export function fillEdge(scene: Scene, edge: Edge, thickness: number): void {
  fillSide(scene, lineOfEdge(scene.maze, edge), thickness)
}

/** A line of a square grid is an area with no thickness. It is drawn on whole pixels. */
function fillLine(scene: Scene, line: Area, thickness: number): void {
  const [x, y, width, height] = scene.box(line)
  const half = Math.floor(thickness / 2)
  scene.context.fillRect(x - half, y - half, width + thickness, height + thickness)
}

export function drawThinWalls(scene: Scene): void {
  if (scene.showsEachCell) (scene.isSquare ? drawSquareWalls : traceThinWalls)(scene)
}

/** In square units: as much as can be traced at every step of a search. */
const MOST_REDRAWN = 2500

/** Over a tint that has washed them out. */
export function redrawThinWalls(scene: Scene): void {
  if (scene.isSquare) drawThinWalls(scene)
  else if (scene.seen.width * scene.seen.height <= MOST_REDRAWN) traceThinWalls(scene)
}

/** Walls that continue one another are filled as one line. */
function drawSquareWalls(scene: Scene): void {
  const { cells, width } = scene.maze
  const { x: left, y: top } = scene.seen
  const [right, bottom] = [left + scene.seen.width, top + scene.seen.height]
  const thickness = wallThickness(scene)
  const hasRight = (at: number): boolean =>
    (cells[at] & WALL_RIGHT) !== 0 && !((cells[at] | cells[at + 1]) & OUTSIDE)
  const hasLower = (at: number): boolean =>
    (cells[at] & WALL_BELOW) !== 0 && !((cells[at] | cells[at + width]) & OUTSIDE)
  scene.context.fillStyle = scene.palette.wall
  scene.forEachVisibleCell((index, x, y) => {
    if (hasRight(index) && (y === top || !hasRight(index - width))) {
      let length = 1
      while (y + length < bottom && hasRight(index + length * width)) length++
      fillLine(scene, { x: x + 1, y, width: 0, height: length }, thickness)
    }
    if (hasLower(index) && (x === left || !hasLower(index - 1))) {
      let length = 1
      while (x + length < right && hasLower(index + length)) length++
      fillLine(scene, { x, y: y + 1, width: length, height: 0 }, thickness)
    }
  })
}

/** The rim, with its gaps. */
export function drawBorder(scene: Scene): void {
  if (!scene.isSquare) {
    if (scene.showsEachCell) traceRim(scene)
    return
  }
  const { maze, grid, palette } = scene
  const [thickness, drawsWall] = [rimThickness(scene), wallTest(maze)]
  scene.context.fillStyle = palette.wall
  const { width, height } = maze
  for (const [side, x] of [
    [0, width - 1],
    [2, 0],
  ]) {
    for (const [from, to] of stretches(height, (y) => drawsWall(y * width + x, side)))
      fillLine(
        scene,
        { x: side === 0 ? width : 0, y: from, width: 0, height: to - from },
        thickness,
      )
  }
  for (const [side, y] of [
    [1, height - 1],
    [3, 0],
  ]) {
    for (const [from, to] of stretches(width, (x) => drawsWall(y * width + x, side)))
      fillLine(
        scene,
        { x: from, y: side === 1 ? height : 0, width: to - from, height: 0 },
        thickness,
      )
  }
  if (!scene.showsEachCell) return
  scene.forEachVisibleCell((index) => {
    if (!isOutside(maze, index)) return
    for (let side = 0; side < 4; side++) {
      const next = grid.neighbour(index, side)
      if (next !== NOWHERE && drawsWall(next, side ^ 2))
        fillSide(scene, grid.sideLine(index, side), thickness)
    }
  })
}
