import type { Route } from '../../../common/solve/route.ts'
import {
  costLabels,
  drawAroundLabels,
  drawLabels,
  type Label,
  type PlacedLabels,
  placeLabels,
} from './labels.ts'
import { drawJump, markerLabels } from './markers.ts'
import { drawRouteLine, stepLabels } from './route.ts'
import type { Scene } from './scene.ts'
import { drawTerrain } from './terrain.ts'
import { drawBorder, drawGrid, drawThinWalls } from './walls.ts'

/** A maze and its route, for looking at only: no overlays, cursors or tools. */
export function paintStill(scene: Scene, route: Route | null, labels: readonly Label[] = []): void {
  paintUnnumbered(scene, route, labels.concat(route ? stepLabels(scene, route) : []))
}

/** The same, without the route's step numbers. */
export function paintUnnumbered(
  scene: Scene,
  route: Route | null,
  labels: readonly Label[] = [],
): void {
  for (const draw of [drawTerrain, drawGrid, drawThinWalls, drawBorder]) draw(scene)
  const placed = placeMazeLabels(scene, labels)
  drawAroundLabels(scene, placed, () => {
    if (route) drawRouteLine(scene, route, scene.palette.route)
    drawJump(scene, route !== null && route.jumpAt !== null)
  })
  drawLabels(scene, placed)
}

/** The maze's markers and costs, with whatever else is written in its cells. */
export function placeMazeLabels(scene: Scene, labels: readonly Label[]): PlacedLabels {
  return placeLabels(scene, [...markerLabels(scene), ...costLabels(scene), ...labels])
}

export function drawMazeLabels(scene: Scene, labels: readonly Label[]): void {
  drawLabels(scene, placeMazeLabels(scene, labels))
}
