import {
  FLOOR,
  MAX_COST,
  OUTSIDE,
  SOLID,
  TERRAIN,
  THIN_WALLS,
  WALL_BELOW,
  WALL_BELOW_LEFT,
  WALL_RIGHT,
} from '../../../common/maze/cell.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { changesInPlane, drawRoughGround, fillOutlines } from './outlines.ts'
import type { Palette } from './palette.ts'
import { mixPixels, pixelOf } from './raster.ts'
import { LINES_FROM, type Scene } from './scene.ts'
import { shadeCells } from './shades.ts'
import { drawTiled, grainOf, type Patch } from './tiles.ts'
import { drawTracedTiles } from './traced-tiles.ts'
import { traceGrid, traceRim, traceThinWalls } from './walls.ts'

/** How much a thin wall darkens its cell, where it is too small to be drawn. */
const WALL_SHARE = 0.3
const OPAQUE = 255 << 24

/** Floor, costly ground and solid walls. Where those come from tiles, thin walls too. */
export function drawTerrain(scene: Scene): void {
  const { maze, palette } = scene
  const grain = grainOf(scene)
  const colours = cellColours(
    palette,
    scene.showsEachCell || grain < 1 ? 0 : WALL_SHARE * (maze.grid === 'hexagon' ? 0.5 : 1),
  )
  if (scene.showsEachCell) {
    shadeCells(scene, 'terrain', maze, (index) => colours[maze.cells[index]])
    return
  }
  if (!scene.isSquare) {
    drawOffSquares(scene, colours)
    return
  }
  drawTiled(scene, {
    name: `terrain ${palette.floor}`,
    source: maze,
    // A corner takes its colour from the walls of the cells to the right and below as well.
    changesSince: (earlier) =>
      scene.memory.revisions?.areasBetween(earlier, maze)?.map(({ x, y, width, height }) => ({
        x: x - 1,
        y: y - 1,
        width: width + 1,
        height: height + 1,
      })) ?? null,
    paint: (patch) =>
      grain < 1 ? paintEnlarged(patch, maze, colours) : paintAveraged(patch, maze, colours, grain),
    draft: grain > 2 ? (patch) => paintAveraged(patch, maze, colours, 2) : undefined,
  })
}

function drawOffSquares(scene: Scene, colours: Uint32Array): void {
  const standIn = (): void => drawRoughGround(scene, colours)
  const trace = (tile: Scene): void => {
    fillOutlines(tile, (index) => colours[scene.maze.cells[index]])
    for (const draw of [traceGrid, traceThinWalls, traceRim]) draw(tile)
  }
  if (!scene.fits(LINES_FROM)) standIn()
  else
    drawTracedTiles(scene, {
      trace,
      standIn,
      changesSince: (earlier) => changesInPlane(scene, earlier),
    })
}

/** A colour for each byte that a cell can be. Each thin wall darkens it by `wallShare`. */
function cellColours(palette: Palette, wallShare: number): Uint32Array {
  const [floor, wall, costly] = [palette.floor, palette.wall, palette.costly].map((c) => pixelOf(c))
  return Uint32Array.from({ length: 256 }, (_, cell) => {
    if (cell & OUTSIDE) return floor & ~OPAQUE
    const terrain = cell & TERRAIN
    if (terrain === SOLID) return wall
    const ground =
      terrain === FLOOR ? floor : mixPixels(floor, costly, (terrain + 1) / (MAX_COST + 1))
    const walls = [WALL_RIGHT, WALL_BELOW, WALL_BELOW_LEFT].filter((bit) => cell & bit).length
    return mixPixels(ground, wall, walls * wallShare)
  })
}

/** The most cells, along each side, whose sum fits half of a 32-bit number. */
const MOST_SAMPLED = 16

/** Each texel is the mean of its cells, or of the first `sampled` along each side. */
function paintAveraged(patch: Patch, maze: Maze, colours: Uint32Array, sampled: number): void {
  const side = Math.min(sampled, MOST_SAMPLED)
  // A function that is called often is compiled sooner than one long loop.
  for (let row = 0; row < patch.rows; row++) averageRow(patch, maze, colours, side, row)
}

function averageRow(
  patch: Patch,
  { cells, width }: Maze,
  colours: Uint32Array,
  side: number,
  row: number,
): void {
  const { grain, columns, texels } = patch
  const down = Math.min(side, patch.height - row * grain)
  for (let column = 0; column < columns; column++) {
    const along = Math.min(side, patch.width - column * grain)
    let first = (patch.y + row * grain) * width + patch.x + column * grain
    const opacity = colours[cells[first]] & OPAQUE
    let blueAndRed = 0
    let green = 0
    for (let y = 0; y < down; y++, first += width) {
      for (let x = 0; x < along; x++) {
        const colour = colours[cells[first + x]]
        blueAndRed = (blueAndRed + (colour & 0xff00ff)) | 0
        green += (colour >> 8) & 0xff
      }
    }
    const share = 1 / (down * along)
    const red = (blueAndRed & 0xffff) * share
    const blue = (blueAndRed >>> 16) * share
    texels[row * columns + column] = red | ((green * share) << 8) | (blue << 16) | opacity
  }
}

/** Several texels a cell. Its last column and row are its thin walls. */
function paintEnlarged(patch: Patch, { cells, width }: Maze, colours: Uint32Array): void {
  const { columns, texels } = patch
  const side = 1 / patch.grain
  // A wall that takes half of its cell is paler, or the maze would darken at this zoom.
  const thinWall = mixPixels(colours[FLOOR], colours[SOLID], side === 2 ? 0.75 : 1)
  for (let y = 0; y < patch.height; y++) {
    const top = y * side * columns
    const bottom = top + (side - 1) * columns
    for (let x = 0, index = (patch.y + y) * width + patch.x; x < patch.width; x++, index++) {
      const cell = cells[index]
      const ground = colours[cell]
      const wall = (cell & TERRAIN) === SOLID ? ground : thinWall
      const last = x * side + side - 1
      for (let column = x * side; column < last; column++) {
        texels[top + column] = ground
        texels[bottom + column] = cell & WALL_BELOW ? wall : ground
      }
      const meets =
        cell & THIN_WALLS || cells[index + 1] & WALL_BELOW || cells[index + width] & WALL_RIGHT
      texels[top + last] = cell & WALL_RIGHT ? wall : ground
      texels[bottom + last] = meets ? wall : ground
    }
    for (let to = top + columns; to < bottom; to += columns)
      texels.copyWithin(to, top, top + columns)
  }
}
