import type { Point } from '../../maze/geometry.ts'
import { type Silhouette, traceSilhouette } from './silhouette.ts'

/** Whether a point is in the shape. Both run from -1 to 1, and `y` points up. */
type Figure = (x: number, y: number) => boolean

const within = (x: number, y: number, radius: number): boolean => x * x + y * y <= radius * radius

/** The right half of a star's outline, from its top. */
const STAR: readonly Point[] = [
  [0, 1],
  [0.31, 0.42],
  [0.95, 0.31],
  [0.49, -0.16],
  [0.59, -0.81],
  [0, -0.52],
]

const HEART_TIP: readonly Point[] = [
  [0, 0.4],
  [0.86, 0.06],
  [0, -0.88],
]

export const NAMED_SHAPES = {
  circle: { label: 'Circle', covers: (x, y) => within(x, y, 1) },
  ring: { label: 'Ring', covers: (x, y) => within(x, y, 1) && !within(x, y, 0.36) },
  diamond: { label: 'Diamond', covers: (x, y) => Math.abs(x) / 0.85 + Math.abs(y) <= 1 },
  heart: {
    label: 'Heart',
    covers: (x, y) =>
      within(Math.abs(x) - 0.49, y - 0.4, 0.5) || isInPolygon(HEART_TIP, Math.abs(x), y),
  },
  star: { label: 'Star', covers: (x, y) => isInPolygon(STAR, Math.abs(x), y) },
  cross: { label: 'Cross', covers: (x, y) => Math.min(Math.abs(x), Math.abs(y)) <= 0.42 },
} satisfies Record<string, { label: string; covers: Figure }>

export type ShapeName = keyof typeof NAMED_SHAPES
export const SHAPE_NAMES = Object.keys(NAMED_SHAPES) as readonly ShapeName[]

const DOTS = 512

export function namedShape(name: ShapeName): Silhouette {
  const along = (dot: number): number => (2 * dot + 1) / DOTS - 1
  const { covers } = NAMED_SHAPES[name]
  const size = { width: DOTS, height: DOTS }
  return traceSilhouette(size, (x, y) => covers(along(x), -along(y))) as Silhouette
}

function isInPolygon(corners: readonly Point[], x: number, y: number): boolean {
  const crossed = corners.filter(([fromX, fromY], at) => {
    const [toX, toY] = corners[(at + 1) % corners.length]
    return fromY > y !== toY > y && x < fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY)
  })
  return crossed.length % 2 === 1
}
