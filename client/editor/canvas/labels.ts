import { FLOOR } from '../../../common/maze/cell.ts'
import { isSolid, terrainAt } from '../../../common/maze/maze.ts'
import type { Scene } from './scene.ts'

/** A cell's cost stands in its bottom right corner, so that colour is not the only sign of it. */
export function drawCosts(scene: Scene): void {
  if (!scene.fitDigits(1, scene.fits(36) ? 0.24 : 0.45, 1)) return
  const inset = scene.fits(36) ? 0.33 : 0
  scene.context.fillStyle = scene.palette.text
  scene.forEachVisibleCell((index, x, y) => {
    const cost = terrainAt(scene.maze, index)
    if (cost > FLOOR) scene.write(String(cost), scene.centre([x + inset, y + inset]))
  })
}

/** Whether a cell's index is large enough to read, at so many CSS pixels a cell. */
export function indicesFit(cellCount: number, cellSize: number): boolean {
  return indexFont(cellCount, cellSize) >= 7
}

function indexFont(cellCount: number, cellSize: number): number {
  const widest = (0.84 * cellSize) / (0.62 * String(cellCount - 1).length)
  return Math.min(widest, Math.max(Math.min(9, cellSize * 0.4), cellSize * 0.2))
}

/** A cell's index stands in its top left corner, clear of the step number. */
export function drawIndices(scene: Scene): void {
  const { context, maze, palette, ratio } = scene
  if (!indicesFit(maze.cells.length, scene.size / ratio)) return
  scene.setFont(indexFont(maze.cells.length, scene.size / ratio) * ratio, 500)
  context.textAlign = 'left'
  context.textBaseline = 'top'
  context.lineJoin = 'round'
  context.lineWidth = 2.5 * ratio
  scene.forEachVisibleCell((index, x, y) => {
    const solid = isSolid(maze, index)
    const at = [scene.x(x + 0.08), scene.y(y + 0.08)] as const
    context.strokeStyle = solid ? palette.wall : palette.floor
    context.strokeText(String(index), ...at)
    context.fillStyle = solid ? palette.floor : palette.label
    context.fillText(String(index), ...at)
  })
}
