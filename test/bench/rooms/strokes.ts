// What the writers draw: each has a row of its own, which it walls up and clears again, cell by cell.

export const SIDE = 256
const LENGTH = SIDE - 2
const ROWS_APART = 5

export function strokeOf(writer, n) {
  const cell = [1 + (n % LENGTH), 1 + ((writer * ROWS_APART) % LENGTH)]
  return { cell, isSolid: Math.floor(n / LENGTH) % 2 === 0, cursor: cell.map((at) => at + 0.37) }
}
