import type { Route } from '../../../common/solve/route.ts'
import { costLabels, drawLabels, type Label } from './labels.ts'
import { drawJump, markerLabels } from './markers.ts'
import { drawRouteLine, stepLabels } from './route.ts'
import type { Scene } from './scene.ts'
import { drawTerrain } from './terrain.ts'
import { drawBorder, drawGrid, drawThinWalls } from './walls.ts'

/** A maze and its route, for looking at only: no overlays, cursors or tools. */
export function paintStill(scene: Scene, route: Route | null, labels: readonly Label[] = []): void {
  for (const draw of [drawTerrain, drawGrid, drawThinWalls, drawBorder]) draw(scene)
  if (route) drawRouteLine(scene, route, scene.palette.route)
  drawJump(scene, route !== null && route.jumpAt !== null)
  drawMazeLabels(scene, labels.concat(route ? stepLabels(scene, route) : []))
}

/** The maze's markers and costs, with whatever else is written in its cells. */
export function drawMazeLabels(scene: Scene, labels: readonly Label[]): void {
  drawLabels(scene, [...markerLabels(scene), ...costLabels(scene), ...labels])
}
