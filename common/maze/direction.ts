export const Direction = { Right: 'right', Down: 'down', Left: 'left', Up: 'up' } as const
export type Direction = (typeof Direction)[keyof typeof Direction]

/** The order in which neighbours are listed and ties between paths are broken. */
export const CLOCKWISE: readonly Direction[] = Object.freeze(['right', 'down', 'left', 'up'])

export const OFFSET: Readonly<Record<Direction, readonly [dx: number, dy: number]>> = {
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
  up: [0, -1],
}

/** The nearest of eight headings: 0 for right, 1 for down-right, and so on clockwise to 7. */
export function octantOf(dx: number, dy: number): number {
  return Math.round(Math.atan2(dy, dx) / (Math.PI / 4)) & 7
}
