export type Point = readonly [x: number, y: number]

export interface Size {
  readonly width: number
  readonly height: number
}

export interface Area extends Size {
  readonly x: number
  readonly y: number
}

export function indexOf({ width }: Size, [x, y]: Point): number {
  return y * width + x
}

export function pointOf({ width }: Size, index: number): Point {
  return [index % width, Math.floor(index / width)]
}

/** `(3,4)`, as messages name a cell. */
export function cellName(size: Size, index: number): string {
  return `(${pointOf(size, index)})`
}

export function samePoint(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1]
}

export function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height
}

export function isInBounds({ width, height }: Size, [x, y]: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height
}

export function clampInside({ width, height }: Size, [x, y]: Point): Point {
  return [Math.max(0, Math.min(width - 1, x)), Math.max(0, Math.min(height - 1, y))]
}

export function wholeArea({ width, height }: Size): Area {
  return { x: 0, y: 0, width, height }
}

export function areaHolds(area: Area, [x, y]: Point): boolean {
  return isInBounds(area, [x - area.x, y - area.y])
}

/** The smallest area that holds both cells. */
export function areaBetween([ax, ay]: Point, [bx, by]: Point): Area {
  return {
    x: Math.min(ax, bx),
    y: Math.min(ay, by),
    width: Math.abs(ax - bx) + 1,
    height: Math.abs(ay - by) + 1,
  }
}

export function areaUnion(a: Area, b: Area): Area {
  const x = Math.min(a.x, b.x)
  const y = Math.min(a.y, b.y)
  const width = Math.max(a.x + a.width, b.x + b.width) - x
  const height = Math.max(a.y + a.height, b.y + b.height) - y
  return { x, y, width, height }
}

export function areaOverlap(a: Area, b: Area): Area | null {
  const x = Math.max(a.x, b.x)
  const y = Math.max(a.y, b.y)
  const width = Math.min(a.x + a.width, b.x + b.width) - x
  const height = Math.min(a.y + a.height, b.y + b.height) - y
  return width > 0 && height > 0 ? { x, y, width, height } : null
}

/** The areas cut to the maze, or the whole maze if going through that once is less work. */
export function areasToVisit(size: Size, areas: readonly Area[]): Area[] {
  const whole = wholeArea(size)
  const inside = areas.flatMap((area) => areaOverlap(area, whole) ?? [])
  const total = inside.reduce((sum, { width, height }) => sum + width * height, 0)
  return total < size.width * size.height ? inside : [whole]
}

/** The bytes of an area, from a grid that has `width` of them in a row. */
export function copyArea(grid: Uint8Array, width: number, area: Area): Uint8Array {
  const copy = new Uint8Array(area.width * area.height)
  for (let row = 0; row < area.height; row++) {
    const from = (area.y + row) * width + area.x
    copy.set(grid.subarray(from, from + area.width), row * area.width)
  }
  return copy
}

export function distance([ax, ay]: Point, [bx, by]: Point): number {
  return Math.hypot(ax - bx, ay - by)
}

/** Both ends of a line, and points between them that are at most `step` apart. */
export function pointsAlong(from: Point, to: Point, step: number): Point[] {
  const steps = Math.max(1, Math.ceil(distance(from, to) / step))
  const along = (axis: 0 | 1, at: number): number =>
    from[axis] + ((to[axis] - from[axis]) * at) / steps
  return Array.from({ length: steps + 1 }, (_, at) => [along(0, at), along(1, at)])
}

export function boundsOfPoints(points: readonly Point[]): Area {
  return points.map(([x, y]): Area => ({ x, y, width: 0, height: 0 })).reduce(areaUnion)
}
