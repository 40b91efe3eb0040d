import type { Route } from '../../../common/solve/route.ts'
import { drawCosts } from './labels.ts'
import { drawJump, drawMarkers } from './markers.ts'
import { drawRouteLine, drawStepNumbers } from './route.ts'
import type { Scene } from './scene.ts'
import { drawTerrain } from './terrain.ts'
import { drawBorder, drawGrid, drawThinWalls } from './walls.ts'

/** A maze and its route, for looking at only: no overlays, cursors or tools. */
export function paintStill(scene: Scene, route: Route | null): void {
  for (const draw of [drawTerrain, drawGrid, drawThinWalls, drawBorder, drawCosts]) draw(scene)
  if (route) drawRouteLine(scene, route, scene.palette.route)
  drawJump(scene, route !== null && route.jumpAt !== null)
  drawMarkers(scene)
  if (route) drawStepNumbers(scene, route)
}
