import { effect } from '@preact/signals'
import type { Size } from '../../../common/maze/geometry.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import type { RevisionLog } from '../../../common/session/revisions.ts'
import { pixelRatio } from '../../widgets/media.ts'
import type { View } from '../viewport.ts'
import { palette } from './palette.ts'
import { Scene } from './scene.ts'

export interface Framing {
  readonly maze: Maze
  readonly view: View
  readonly screen: Size
  readonly revisions?: RevisionLog
}

export type Painter = (scene: Scene) => void

/**
 * Repaints a canvas, at most once a frame, whenever a signal that was read while painting changes.
 * Returns the function that stops it.
 */
export function keepPainted(
  canvas: HTMLCanvasElement,
  frame: () => Framing,
  paint: Painter,
): () => void {
  let request = 0
  let timer: ReturnType<typeof setTimeout> | undefined
  let isBlank = true
  const kept = new Map<string, unknown>()
  let stopWatching: (() => void) | undefined

  const repaintIn = (ms: number): void => {
    cancelAnimationFrame(request)
    clearTimeout(timer)
    if (ms === 0) request = requestAnimationFrame(repaint)
    else if (ms < Infinity) timer = setTimeout(repaintIn, ms, 0)
  }
  const paintFrame = (): number => {
    const scene = clearedScene(canvas, frame(), isBlank, kept)
    paint(scene)
    isBlank = scene.isBlank
    return scene.repaintInMs
  }
  const repaint = (): void => {
    stopWatching?.()
    let hasPainted = false
    stopWatching = effect(() => {
      // The second run only says that something changed. It reads nothing, so there is no third.
      repaintIn(hasPainted ? 0 : paintFrame())
      hasPainted = true
    })
  }
  repaintIn(0)
  return () => {
    repaintIn(Infinity)
    stopWatching?.()
  }
}

function clearedScene(
  canvas: HTMLCanvasElement,
  { maze, view, screen, revisions }: Framing,
  isBlank: boolean,
  kept: Map<string, unknown>,
): Scene {
  const ratio = pixelRatio.value
  const [width, height] = [Math.round(screen.width * ratio), Math.round(screen.height * ratio)]
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
  const context = canvas.getContext('2d')
  if (!context) throw new Error('This browser cannot draw on a canvas.')
  // Even clearing a blank canvas makes the browser copy it to the screen again.
  if (!isBlank) context.clearRect(0, 0, width, height)
  return new Scene(context, maze, view, ratio, palette.value, { kept, revisions })
}
