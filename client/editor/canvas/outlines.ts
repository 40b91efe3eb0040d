// Paints cells that are not squares: traced by their outlines, or roughly, as texels that each ask
// the grid which cell they lie in.

import { FLOOR, OUTSIDE, SOLID } from '../../../common/maze/cell.ts'
import { type Area, areaBetween, pointOf } from '../../../common/maze/geometry.ts'
import { NOWHERE } from '../../../common/maze/grid/grid.ts'
import { boundsOf, outlineOf } from '../../../common/maze/grid/plane.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { hasWallBetween } from '../../../common/maze/moves.ts'
import { colourOfPixel, mixPixels, type Pixel, type Shader } from './raster.ts'
import type { Scene } from './scene.ts'
import { drawTiled, type Patch } from './tiles.ts'

/** A canvas takes time that grows faster than the length of one path. */
const PARTS_A_PATH = 128

/** Fills each visible cell that has a shade. */
export function fillOutlines(scene: Scene, shadeOf: Shader): void {
  const { context, grid } = scene
  const byShade = new Map<Pixel, number[]>()
  scene.forEachVisibleCell((index) => {
    const shade = shadeOf(index)
    if (shade >>> 24 === 0) return
    const cells = byShade.get(shade) ?? []
    if (cells.push(index) === 1) byShade.set(shade, cells)
  })
  // One path for each shade, so that no seam shows between two cells.
  for (const [shade, cells] of byShade) {
    context.fillStyle = colourOfPixel(shade)
    context.beginPath()
    for (const index of cells) scene.trace(outlineOf(grid, index))
    context.fill()
  }
}

/** Strokes the sides of visible cells that pass a test. */
export function strokeSides(
  scene: Scene,
  colour: string,
  width: number,
  isDrawn: (index: number, side: number) => boolean,
): void {
  const { grid } = scene
  let parts = 0
  scene.layer((context) => {
    context.strokeStyle = colour
    context.lineWidth = width
    // A line of one pixel needs no round ends, which are slow.
    context.lineCap = width > 2 ? 'round' : 'square'
    context.beginPath()
    scene.forEachVisibleCell((index) => {
      for (let side = grid.countSides(index) - 1; side >= 0; side--) {
        if (!isDrawn(index, side)) continue
        scene.trace(grid.sideLine(index, side))
        if (++parts % PARTS_A_PATH > 0) continue
        context.stroke()
        context.beginPath()
      }
    })
    context.stroke()
  })
}

export function shadeTexels(scene: Scene, patch: Patch, shadeOf: Shader): void {
  const { x, y, grain, columns, rows, texels } = patch
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, at++) {
      const index = scene.grid.cellAt(x + (column + 0.5) * grain, y + (row + 0.5) * grain)
      if (index !== NOWHERE) texels[at] = shadeOf(index)
    }
  }
}

/** The ground in the `colours` of its bytes and, where a cell has several texels, its walls and rim. */
export function drawRoughGround(scene: Scene, colours: Uint32Array): void {
  const { maze } = scene
  drawTiled(scene, {
    name: `terrain ${scene.palette.floor}`,
    source: maze,
    changesSince: (earlier) => changesInPlane(scene, earlier),
    paint: (patch) =>
      patch.grain < 1
        ? paintWalled(scene, patch, colours)
        : shadeTexels(scene, patch, (index) => colours[maze.cells[index]]),
  })
}

export function changesInPlane({ maze, grid, memory }: Scene, earlier: Maze): Area[] | null {
  const areas = memory.revisions?.areasBetween(earlier, maze)
  if (!areas) return null
  // The gaps in the rim move with the ends.
  const haveMoved = earlier.start !== maze.start || earlier.goals !== maze.goals
  const ends = haveMoved ? [earlier, maze].flatMap(({ start, goals }) => [start, ...goals]) : []
  const cells = ends.map((end) => pointOf(maze, end)).map((cell) => areaBetween(cell, cell))
  return [...areas, ...cells].map((area) => boundsOf(grid, area))
}

/** A texel is a wall if one stands between its cell and that of the texel to its left or above. */
function paintWalled({ maze, grid }: Scene, patch: Patch, colours: Uint32Array): void {
  const wall = colours[SOLID]
  const { x, y, grain, columns, rows, texels } = patch
  const { cells } = maze
  const cellOf = (column: number, row: number): number => {
    const index = grid.cellAt(x + (column + 0.5) * grain, y + (row + 0.5) * grain)
    return index === NOWHERE || cells[index] & OUTSIDE ? NOWHERE : index
  }
  const isParted = (a: number, b: number): boolean =>
    a !== b &&
    (a === NOWHERE || b === NOWHERE || (grid.leastSteps(a, b) === 1 && hasWallBetween(maze, a, b)))
  // A wall that takes half of its cell is paler, or the maze would darken at this zoom.
  const thinWall = mixPixels(colours[FLOOR], wall, grain > 0.25 ? 0.7 : 1)
  const above = Int32Array.from({ length: columns }, (_, column) => cellOf(column, -1))
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0, left = cellOf(-1, row); column < columns; column++, at++) {
      const index = cellOf(column, row)
      const ground = index === NOWHERE ? 0 : colours[cells[index]]
      const isWall = isParted(index, left) || isParted(index, above[column])
      texels[at] = isWall && ground !== wall ? thinWall : ground
      left = index
      above[column] = index
    }
  }
}
