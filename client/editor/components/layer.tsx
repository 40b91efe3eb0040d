import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { type Framing, keepPainted, type Painter } from '../canvas/surface.ts'

interface LayerProps {
  /** Both are taken once. They must get whatever changes from signals. */
  readonly frame: () => Framing
  readonly paint: Painter
}

export function Layer(props: LayerProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null)
  const { frame, paint } = useRef(props).current
  useLayoutEffect(
    () => (canvas.current ? keepPainted(canvas.current, frame, paint) : undefined),
    [frame, paint],
  )
  return <canvas ref={canvas} class="layer" />
}
