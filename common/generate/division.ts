import { type Area, wholeArea } from '../maze/geometry.ts'
import type { Grid } from './grid.ts'
import type { Random } from './random.ts'

/** Cuts an area across its longer side, leaves one door in the cut, and divides both parts. */
export function division(grid: Grid, random: Random): void {
  const areas: Area[] = [wholeArea(grid)]
  for (let area = areas.pop(); area; area = areas.pop()) {
    const { x, y, width, height } = area
    if (width === 1 && height === 1) continue
    if (width > height || (width === height && random.chance(0.5))) {
      const cut = 1 + random.below(width - 1)
      const door = (y + random.below(height)) * grid.width + x + cut
      grid.open(door - 1, door)
      areas.push({ x, y, width: cut, height }, { x: x + cut, y, width: width - cut, height })
    } else {
      const cut = 1 + random.below(height - 1)
      const door = (y + cut) * grid.width + x + random.below(width)
      grid.open(door - grid.width, door)
      areas.push({ x, y, width, height: cut }, { x, y: y + cut, width, height: height - cut })
    }
  }
}
