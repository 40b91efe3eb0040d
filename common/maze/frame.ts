// The grid and size of a maze: which there can be, and how they are compared and named.

import { MazeError, type Place } from './error.ts'
import { type Size, sameSize } from './geometry.ts'
import { type Frame, GRIDS, MAX_SIDE, MIN_SIDE } from './grid/list.ts'

export function sameFrame(a: Frame, b: Frame): boolean {
  return a.grid === b.grid && sameSize(a, b)
}

/** The nearest size that the grid can have. */
export function fitFrame({ grid, width, height }: Frame): Frame {
  const { maxSide, widthFor } = GRIDS[grid]
  const fit = (side: number): number => Math.max(MIN_SIDE, Math.min(maxSide, side))
  return { grid, width: widthFor?.(fit(height)) ?? fit(width), height: fit(height) }
}

/** Equal for equal frames. */
export function frameKey({ grid, width, height }: Frame): string {
  return [grid, width, height].join()
}

export function isSide(length: number): boolean {
  return Number.isInteger(length) && length >= MIN_SIDE && length <= MAX_SIDE
}

export function checkSize({ width, height }: Size, place?: Place): void {
  if (isSide(width) && isSide(height)) return
  throw new MazeError(
    `A maze has ${MIN_SIDE} to ${MAX_SIDE} cells a side, but this one is ${width}×${height}.`,
    place,
  )
}

/** The frame of that size, or a `MazeError`. A round maze takes its rings from the height alone. */
export function checkFrame({ grid, width, height }: Frame): Frame {
  const { maxSide, widthFor } = GRIDS[grid]
  if (grid === 'square') checkSize({ width, height })
  const fits = (side: number): boolean => isSide(side) && side <= maxSide
  if (fits(height) && (widthFor || fits(width)))
    return { grid, width: widthFor?.(height) ?? width, height }
  const [unit, size] = widthFor ? ['rings', height] : ['cells a side', `${width}×${height}`]
  throw new MazeError(
    `A ${grid} maze has ${MIN_SIDE} to ${maxSide} ${unit}, but this one has ${size}.`,
  )
}

/** `21×21`, `21×21 hexagons` or `12 rings`. */
export function describeFrame({ grid, width, height }: Frame): string {
  if (GRIDS[grid].widthFor) return `${height} rings`
  return `${width}×${height}${grid === 'square' ? '' : ` ${grid}s`}`
}
