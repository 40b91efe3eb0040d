import type { Point } from '../../../common/maze/geometry.ts'
import type { Scene } from '../../editor/canvas/scene.ts'

export function ringCell(scene: Scene, cell: Point, colour: string): void {
  const [x, y] = scene.centre(cell)
  const size = scene.scaled(1, 10)
  scene.layer((context) => {
    context.strokeStyle = colour
    context.lineWidth = Math.min(scene.scaled(0.08, 2), 5 * scene.ratio)
    context.beginPath()
    context.roundRect(x - size / 2, y - size / 2, size, size, size * 0.12)
    context.stroke()
  })
}

/** A disc with a few letters or digits in it, which stays readable at any zoom. */
export function drawBadge(
  scene: Scene,
  cell: Point,
  text: string,
  colour: string,
  share = 0.34,
): void {
  const centre = scene.centre(cell)
  const radius = scene.scaled(share, 9)
  scene.layer((context) => {
    scene.disc(centre, radius)
    context.strokeStyle = scene.palette.floor
    context.lineWidth = 3 * scene.ratio
    context.stroke()
    context.fillStyle = colour
    context.fill()
    // A person's colour is dark in every theme, and the palette's are not.
    context.fillStyle = Object.values(scene.palette).includes(colour)
      ? scene.palette.onColour
      : '#fff'
    scene.setFont(radius * (text.length > 2 ? 0.8 : 1), 700)
    scene.write(text, centre)
  })
}
