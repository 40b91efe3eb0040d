import type { ComponentChildren, JSX } from 'preact'
import type { Point } from '../../../common/maze/geometry.ts'
import type { View } from '../viewport.ts'
import { useEditor } from './context.tsx'

/** In CSS pixels: the largest label, with its distance from the pointer. */
const REACH = { across: 195, down: 44 }

export function placedAt({ x, y, size }: View, [column, row]: Point): string {
  return `translate(${x + column * size}px, ${y + row * size}px)`
}

interface PointerLabelProps {
  readonly at: Point
  readonly class: string
  readonly colour?: string
  readonly children: ComponentChildren
}

/** Its `span` stands below and right of a pointer, or on the other side near an edge of the screen. */
export function PointerLabel({
  at,
  class: name,
  colour,
  children,
}: PointerLabelProps): JSX.Element {
  const { viewport } = useEditor()
  const [view, { width, height }] = [viewport.view.value, viewport.screen.value]
  const [x, y] = [view.x + at[0] * view.size, view.y + at[1] * view.size]
  return (
    <div
      class={`pinned pointer-label ${name}`}
      data-side={width - x < Math.min(x, REACH.across) ? 'left' : 'right'}
      data-level={height - y < REACH.down ? 'above' : 'below'}
      style={{ color: colour, transform: placedAt(view, at) }}
    >
      {children}
    </div>
  )
}
