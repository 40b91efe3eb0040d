import type { Area } from '../../../common/maze/geometry.ts'
import type { Scene } from '../../editor/canvas/scene.ts'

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
