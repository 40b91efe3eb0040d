import type { ReadonlySignal } from '@preact/signals'
import type { Scene } from '../../editor/canvas/scene.ts'
import { wallThickness } from '../../editor/canvas/walls.ts'
import { prefersStillness } from '../../widgets/media.ts'
import type { Line } from './changes.ts'
import { FLASH_MS, type Flash } from './flashes.ts'

/** It still looks smooth, and leaves most frames to the solver. */
const FADE_STEP_MS = 50
/** More flashes than this are repainted at a slow pace of their own, and not as each one comes. */
const CROWD = { flashes: 100, stepMs: 250 }
/** What the edit has left shows through. */
const OPACITY = 0.8
/** In CSS pixels: a flash can be found at any zoom. */
const LEAST_SIDE = 7
const LEAST_OUTLINE = 20

/** It needs a canvas to itself, because it rubs out what lies under its flashes. */
export function drawFlashes(scene: Scene, recent: ReadonlySignal<readonly Flash[]>): void {
  const now = performance.now()
  const isStill = prefersStillness.value
  const lasts = ({ at }: Flash): boolean => now - at < FLASH_MS
  const isCrowd = recent.peek().filter(lasts).length > CROWD.flashes
  const flashes = (isCrowd ? recent.peek() : recent.value).filter(lasts)
  if (flashes.length === 0) return
  const next = isStill ? Math.ceil(flashes[0].at + FLASH_MS - now) : FADE_STEP_MS
  scene.repaintInMs = isCrowd ? CROWD.stepMs : next
  // Zoomed out, a line would be lost, and its box is not.
  const tracesLines = scene.fits(10)
  const all = flashes.map((flash) => ({
    line: tracesLines ? flash.line : undefined,
    box: boxOf(scene, flash),
    colour: flash.colour,
    isOutline: flash.isOutline,
    // It holds for the first half of its time, and then fades.
    strength: isStill ? 1 : Math.min(1, 2 * (1 - (now - flash.at) / FLASH_MS)),
  }))
  const marks = all.filter(({ line }) => !line)
  for (const { line, colour, strength } of all) if (line) drawLine(scene, line, colour, strength)
  const rim = Math.ceil(1.5 * scene.ratio)
  scene.layer((context) => {
    // A white rim shows on any ground. Rubbing out the insides leaves one rim round flashes that touch.
    // It is filled, because hundreds of strokes a frame are too slow without a GPU.
    context.lineJoin = 'round'
    context.lineWidth = 7 * scene.ratio
    context.strokeStyle = context.fillStyle = '#fff'
    for (const { box, strength, isOutline } of marks) {
      const [x, y, width, height] = box
      context.globalAlpha = strength
      if (isOutline) context.strokeRect(...box)
      else context.fillRect(x - rim, y - rim, width + 2 * rim, height + 2 * rim)
    }
    context.lineWidth = 4 * scene.ratio
    for (const { box, strength, colour, isOutline } of marks) {
      if (isOutline) {
        context.globalAlpha = strength
        context.strokeStyle = colour
        context.strokeRect(...box)
      } else {
        context.clearRect(...box)
        context.globalAlpha = strength * OPACITY
        context.fillStyle = colour
        context.fillRect(...box)
      }
    }
  })
}

/** A thin wall, or the outline of a cell. */
function drawLine(scene: Scene, { points, isWall }: Line, colour: string, strength: number): void {
  scene.layer((context) => {
    context.globalAlpha = strength * OPACITY
    context.strokeStyle = context.fillStyle = colour
    context.lineWidth = wallThickness(scene) + 4 * scene.ratio
    context.lineCap = 'round'
    context.beginPath()
    scene.trace(points)
    if (isWall) context.stroke()
    else context.fill()
  })
}

function boxOf(scene: Scene, flash: Flash): ReturnType<Scene['box']> {
  const [x, y, width, height] = scene.box(flash)
  const least = flash.isOutline
    ? LEAST_OUTLINE * scene.ratio
    : Math.max(LEAST_SIDE * scene.ratio, wallThickness(scene) + 4 * scene.ratio)
  const [dx, dy] = [width, height].map((side) => Math.ceil(Math.max(0, least - side) / 2))
  return [x - dx, y - dy, width + 2 * dx, height + 2 * dy]
}
