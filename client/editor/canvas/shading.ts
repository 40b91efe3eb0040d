import { drawCellPixels, type Pixel } from './raster.ts'
import type { Scene } from './scene.ts'
import { LINES_FROM } from './terrain.ts'
import { drawTiled, type Patch } from './tiles.ts'

type Shader = (index: number) => Pixel

/** Tints the visible cells. The shades may depend on nothing but `name` and `source`. */
export function shadeCells(scene: Scene, name: string, source: object, shadeOf: Shader): void {
  if (scene.fits(LINES_FROM)) drawCellPixels(scene, shadeOf)
  else drawTiled(scene, { name, source, paint: (patch) => shade(patch, scene.maze.width, shadeOf) })
}

function shade(patch: Patch, mazeWidth: number, shadeOf: Shader): void {
  const { x, y, grain, columns, rows, texels } = patch
  for (let row = 0, at = 0; row < rows; row++) {
    const first = Math.floor(y + row * grain) * mazeWidth + x
    for (let column = 0; column < columns; column++) {
      const index = first + Math.floor(column * grain)
      // On a lattice of walls, one cell of each texel might always be a wall.
      texels[at++] = shadeOf(index) || (grain > 1 ? shadeOf(index + mazeWidth + 1) : 0)
    }
  }
}
