import { fillOutlines, shadeTexels } from './outlines.ts'
import { drawCellPixels, type Shader } from './raster.ts'
import type { Scene } from './scene.ts'
import { drawTiled, type Patch } from './tiles.ts'

/** Tints the visible cells, on any grid. The shades may depend on nothing but `name` and `source`. */
export function shadeCells(scene: Scene, name: string, source: object, shadeOf: Shader): void {
  if (scene.showsEachCell) (scene.isSquare ? drawCellPixels : fillOutlines)(scene, shadeOf)
  else {
    const shade = scene.isSquare ? shadeSquares : shadeTexels
    drawTiled(scene, { name, source, paint: (patch) => shade(scene, patch, shadeOf) })
  }
}

function shadeSquares({ maze: { width } }: Scene, patch: Patch, shadeOf: Shader): void {
  const { x, y, grain, columns, rows, texels } = patch
  for (let row = 0, at = 0; row < rows; row++) {
    const first = Math.floor(y + row * grain) * width + x
    for (let column = 0; column < columns; column++) {
      const index = first + Math.floor(column * grain)
      // On a lattice of walls, one cell of each texel might always be a wall.
      texels[at++] = shadeOf(index) || (grain > 1 ? shadeOf(index + width + 1) : 0)
    }
  }
}
