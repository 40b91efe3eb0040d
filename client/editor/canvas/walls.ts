import type { Edge } from '../../../common/draw/edges.ts'
import { WALL_BELOW, WALL_RIGHT } from '../../../common/maze/cell.ts'
import { CLOCKWISE, type Direction } from '../../../common/maze/direction.ts'
import { type Area, type Point, pointOf, wholeArea } from '../../../common/maze/geometry.ts'
import { borderGaps } from '../../../common/maze/moves.ts'
import type { Scene } from './scene.ts'
import { LINES_FROM } from './terrain.ts'

export function drawGrid(scene: Scene): void {
  if (!scene.fits(10)) return
  const { context, cells } = scene
  const [left, top, width, height] = scene.box(cells)
  const hairline = Math.max(1, Math.floor(scene.ratio))
  context.fillStyle = scene.palette.ghost
  context.globalAlpha = 0.22
  for (let x = cells.x + 1; x < cells.x + cells.width; x++) {
    context.fillRect(scene.x(x), top, hairline, height)
  }
  for (let y = cells.y + 1; y < cells.y + cells.height; y++) {
    context.fillRect(left, scene.y(y), width, hairline)
  }
  context.globalAlpha = 1
}

export function wallThickness(scene: Scene): number {
  return Math.round(Math.min(scene.scaled(0.11, 1), 10 * scene.ratio))
}

/** One side of an area, as an area with no thickness. */
function sideOf({ x, y, width, height }: Area, side: Direction): Area {
  if (side === 'left' || side === 'right') {
    return { x: side === 'left' ? x : x + width, y, width: 0, height }
  }
  return { x, y: side === 'up' ? y : y + height, width, height: 0 }
}

export function sideOfCell([x, y]: Point, side: Direction): Area {
  return sideOf({ x, y, width: 1, height: 1 }, side)
}

export function lineOfEdge({ cell, wall }: Edge): Area {
  return sideOfCell(cell, wall === WALL_RIGHT ? 'right' : 'down')
}

/** Fills a line of the grid, with square ends that meet at the corners. */
export function fillLine(scene: Scene, line: Area, thickness: number): void {
  const [x, y, width, height] = scene.box(line)
  const half = Math.floor(thickness / 2)
  scene.context.fillRect(x - half, y - half, width + thickness, height + thickness)
}

/** Walls that continue one another are filled as one line. */
export function drawThinWalls(scene: Scene): void {
  if (!scene.fits(LINES_FROM)) return
  const { cells, width } = scene.maze
  const { x: left, y: top } = scene.cells
  const [right, bottom] = [left + scene.cells.width, top + scene.cells.height]
  const thickness = wallThickness(scene)
  scene.context.fillStyle = scene.palette.wall
  scene.forEachVisibleCell((index, x, y) => {
    if (cells[index] & WALL_RIGHT && (y === top || !(cells[index - width] & WALL_RIGHT))) {
      let length = 1
      while (y + length < bottom && cells[index + length * width] & WALL_RIGHT) length++
      fillLine(scene, { x: x + 1, y, width: 0, height: length }, thickness)
    }
    if (cells[index] & WALL_BELOW && (x === left || !(cells[index - 1] & WALL_BELOW))) {
      let length = 1
      while (x + length < right && cells[index + length] & WALL_BELOW) length++
      fillLine(scene, { x, y: y + 1, width: length, height: 0 }, thickness)
    }
  })
}

export function drawBorder(scene: Scene): void {
  const { maze } = scene
  const thickness = maze.kind === 'thin' ? wallThickness(scene) : Math.round(2 * scene.ratio)
  const gaps = borderGaps(maze)
  scene.context.fillStyle = scene.palette.wall
  for (const side of CLOCKWISE) {
    const line = sideOf(wholeArea(maze), side)
    const upright = line.width === 0
    const openings = gaps
      .filter((gap) => gap.side === side)
      .map(({ index }) => pointOf(maze, index)[upright ? 1 : 0])
      .sort((a, b) => a - b)
    let from = 0
    for (const to of [...openings, line.width + line.height]) {
      const stretch = upright ? { y: from, height: to - from } : { x: from, width: to - from }
      if (to >= from) fillLine(scene, { ...line, ...stretch }, thickness)
      from = to + 1
    }
  }
}
