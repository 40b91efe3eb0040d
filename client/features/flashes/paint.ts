import type { Scene } from '../../editor/canvas/scene.ts'
import { wallThickness } from '../../editor/canvas/walls.ts'
import { prefersStillness } from '../../widgets/media.ts'
import { FLASH_MS, type Flash } from './flashes.ts'

/** It still looks smooth, and leaves most frames to the solver. */
const FADE_STEP_MS = 50
/** What the edit has left shows through. */
const OPACITY = 0.8
/** In CSS pixels: a flash can be found at any zoom. */
const LEAST_SIDE = 7
const LEAST_OUTLINE = 20

/** It must be the first on its canvas, because it rubs out what lies under its flashes. */
export function drawFlashes(scene: Scene, recent: readonly Flash[]): void {
  const now = performance.now()
  const isStill = prefersStillness.value
  const flashes = recent
    .filter(({ at }) => now - at < FLASH_MS)
    .map((flash) => ({
      ...flash,
      box: boxOf(scene, flash),
      // It holds for the first half of its time, and then fades.
      strength: isStill ? 1 : Math.min(1, 2 * (1 - (now - flash.at) / FLASH_MS)),
    }))
  if (flashes.length === 0) return
  const next = isStill ? Math.ceil(flashes[0].at + FLASH_MS - now) : FADE_STEP_MS
  scene.repaintInMs = Math.min(scene.repaintInMs, next)
  scene.layer((context) => {
    // A white rim shows on any ground. Rubbing out the insides leaves one rim round flashes that touch.
    context.lineJoin = 'round'
    context.strokeStyle = '#fff'
    for (const { box, strength, isOutline } of flashes) {
      context.globalAlpha = strength
      context.lineWidth = (isOutline ? 7 : 3) * scene.ratio
      context.strokeRect(...box)
    }
    context.lineWidth = 4 * scene.ratio
    for (const { box, strength, colour, isOutline } of flashes) {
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

function boxOf(scene: Scene, flash: Flash): ReturnType<Scene['box']> {
  const [x, y, width, height] = scene.box(flash)
  const least = flash.isOutline
    ? LEAST_OUTLINE * scene.ratio
    : Math.max(LEAST_SIDE * scene.ratio, wallThickness(scene) + 4 * scene.ratio)
  const [dx, dy] = [width, height].map((side) => Math.ceil(Math.max(0, least - side) / 2))
  return [x - dx, y - dy, width + 2 * dx, height + 2 * dy]
}
