import type { Area } from '../../common/maze/geometry.ts'
import type { Route } from '../../common/solve/route.ts'
import { drawCosts } from '../canvas/labels.ts'
import { drawJump, drawMarkers } from '../canvas/markers.ts'
import { drawRouteLine, drawStepNumbers } from '../canvas/route.ts'
import type { Scene } from '../canvas/scene.ts'
import { drawTerrain } from '../canvas/terrain.ts'
import { drawBorder, drawGrid, drawThinWalls } from '../canvas/walls.ts'

/** A maze and its route, without the overlays that explain the present. */
export function paintMoment(scene: Scene, route: Route | null): void {
  for (const draw of [drawTerrain, drawGrid, drawThinWalls, drawBorder, drawCosts]) draw(scene)
  if (route) drawRouteLine(scene, route, scene.palette.route)
  drawJump(scene, route !== null && route.jumpAt !== null)
  drawMarkers(scene)
  if (route) drawStepNumbers(scene, route)
}

/** Frames an area from outside, so that it can be found at any zoom and hides nothing. */
export function frameArea(scene: Scene, area: Area, colour: string): void {
  const [x, y, width, height] = scene.box(area)
  const gap = (scene.fits(12) ? 2 : 6) * scene.ratio
  scene.layer((context) => {
    context.beginPath()
    context.roundRect(x - gap, y - gap, width + 2 * gap, height + 2 * gap, 4 * scene.ratio)
    context.strokeStyle = scene.palette.onColour
    context.lineWidth = 7 * scene.ratio
    context.stroke()
    context.strokeStyle = colour
    context.lineWidth = 4 * scene.ratio
    context.stroke()
  })
}
