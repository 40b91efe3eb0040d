import type { Route } from '../../solve/route.ts'

/** A letter a step. `letters` are those for right, down, left and up. The jump has none. */
export function routeLetters({ cells, steps, jumpAt }: Route, letters: string): string {
  const codes = new Uint8Array(steps)
  for (let at = 0, step = 0; at + 1 < cells.length; at++) {
    if (at === jumpAt) continue
    const change = cells[at + 1] - cells[at]
    codes[step++] = letters.charCodeAt((change > 0 ? 0 : 2) + (Math.abs(change) === 1 ? 0 : 1))
  }
  return new TextDecoder().decode(codes)
}
