import {
  FLOOR,
  MAX_COST,
  SOLID,
  TERRAIN,
  THIN_WALLS,
  WALL_BELOW,
  WALL_RIGHT,
} from '../../common/maze/cell.ts'
import type { Palette } from './palette.ts'
import { mixPixels, type Pixel, pixelOf, sampleVisible, stretchImage } from './raster.ts'
import type { Scene } from './scene.ts'

/** From this many CSS pixels a cell, thin walls are lines. Below it they are part of the image. */
export const LINES_FROM = 6

/** Floor, costly ground and solid walls. */
export function drawTerrain(scene: Scene): void {
  const asLines = scene.fits(LINES_FROM)
  if (!asLines && scene.fits(2)) drawQuartered(scene)
  else drawSampled(scene, cellColours(scene.palette, asLines ? 0 : 0.3))
}

/** A colour for each byte that a cell can be. Each thin wall darkens it by `wallShare`. */
function cellColours(palette: Palette, wallShare: number): Uint32Array {
  const [floor, wall, costly] = [palette.floor, palette.wall, palette.costly].map((c) => pixelOf(c))
  return Uint32Array.from({ length: (THIN_WALLS | TERRAIN) + 1 }, (_, cell) => {
    const terrain = cell & TERRAIN
    if (terrain === SOLID) return wall
    const ground =
      terrain === FLOOR ? floor : mixPixels(floor, costly, (terrain + 1) / (MAX_COST + 1))
    const walls = (cell & WALL_RIGHT ? 1 : 0) + (cell & WALL_BELOW ? 1 : 0)
    return mixPixels(ground, wall, walls * wallShare)
  })
}

function average(a: Pixel, b: Pixel): Pixel {
  return (a & b) + (((a ^ b) & 0xfefefefe) >>> 1)
}

/** A pixel a cell or, zoomed far out, a pixel for a few. */
function drawSampled(scene: Scene, colours: Uint32Array): void {
  const { width, height, cells } = scene.maze
  const sampling = sampleVisible(scene)
  const { x: left, y: top, stride, columns, rows } = sampling
  stretchImage(scene, sampling, [columns, rows], (pixels) => {
    for (let row = 0, at = 0; row < rows; row++) {
      const y = top + row * stride
      const below = y + 1 < height ? width : 0
      for (let column = 0, x = left; column < columns; column++, x += stride) {
        const index = y * width + x
        if (stride === 1) {
          pixels[at++] = colours[cells[index]]
          continue
        }
        // Four cells a sample, so that a maze's lattice does not beat against the stride.
        const beside = x + 1 < width ? index + 1 : index
        pixels[at++] = average(
          average(colours[cells[index]], colours[cells[beside]]),
          average(colours[cells[index + below]], colours[cells[beside + below]]),
        )
      }
    }
  })
}

/** Four pixels a cell: its ground, its two thin walls, and the corner between them. */
function drawQuartered(scene: Scene): void {
  const { width, cells } = scene.maze
  const colours = cellColours(scene.palette, 0)
  const wall = colours[SOLID]
  const across = 2 * scene.cells.width
  stretchImage(scene, scene.cells, [across, 2 * scene.cells.height], (pixels) => {
    scene.forEachVisibleCell((index, x, y) => {
      const cell = cells[index]
      const ground = colours[cell]
      const meets =
        cell & THIN_WALLS || cells[index + 1] & WALL_BELOW || cells[index + width] & WALL_RIGHT
      const at = 2 * ((y - scene.cells.y) * across + x - scene.cells.x)
      pixels[at] = ground
      pixels[at + 1] = cell & WALL_RIGHT ? wall : ground
      pixels[at + across] = cell & WALL_BELOW ? wall : ground
      pixels[at + across + 1] = meets ? wall : ground
    })
  })
}
