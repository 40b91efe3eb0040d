import { type Area, wholeArea } from '../maze/geometry.ts'
import { axesOf } from './axes.ts'
import type { Carving } from './carving.ts'
import type { Random } from './random.ts'
import { DisjointSets } from './sets.ts'

/** Cuts an area across its longer side, leaves one door in the cut, and divides both parts. */
export function division(carving: Carving, random: Random): void {
  carving.openAll()
  if (carving.isRectangle) divideRectangles(carving, random)
  else divideRegions(carving, random)
}

function divideRectangles(carving: Carving, random: Random): void {
  const row = carving.grid.width
  const build = (first: number, along: number, length: number, back: number): void => {
    const door = random.below(length)
    for (let at = 0; at < length; at++)
      if (at !== door) carving.close(first + at * along - back, first + at * along)
  }
  const areas: Area[] = [wholeArea(carving.grid)]
  for (let area = areas.pop(); area; area = areas.pop()) {
    const { x, y, width, height } = area
    if (width === 1 && height === 1) continue
    if (width > height || (width === height && random.chance(0.5))) {
      const cut = 1 + random.below(width - 1)
      build(y * row + x + cut, row, height, 1)
      areas.push({ x, y, width: cut, height }, { x: x + cut, y, width: width - cut, height })
    } else {
      const cut = 1 + random.below(height - 1)
      build((y + cut) * row + x, 1, width, row)
      areas.push({ x, y, width, height: cut }, { x, y: y + cut, width, height: height - cut })
    }
  }
}

/** A straight cut through any other region may leave more than two parts. Each then gets a door. */
function divideRegions(carving: Carving, random: Random): void {
  /** Each cell's place in the region that it was last in. */
  const places = new Int32Array(carving.cells.length)
  const regions = [[...carving.cells.keys()].filter((index) => carving.has(index))]
  for (let region = regions.pop(); region; region = regions.pop()) {
    if (region.length < 3) continue
    const cells = region
    for (const [place, index] of cells.entries()) places[index] = place
    const isBefore = cutAcross(carving, cells, random)
    const parts = new DisjointSets(cells.length)
    const crossings: [number, number][] = []
    for (const [place, index] of cells.entries()) {
      carving.forEachNeighbour(index, (next) => {
        if (next < index || cells[places[next]] !== next) return
        if (isBefore[place] === isBefore[places[next]]) parts.join(place, places[next])
        else crossings.push([index, next])
      })
    }
    const byPart = new Map<number, number[]>()
    for (const [place, index] of cells.entries()) {
      const part = byPart.get(parts.rootOf(place)) ?? []
      if (part.push(index) === 1) byPart.set(parts.rootOf(place), part)
    }
    for (const part of byPart.values()) regions.push(part)
    const doors = new Set(
      random.shuffled(crossings).filter(([a, b]) => parts.join(places[a], places[b])),
    )
    for (const crossing of crossings) if (!doors.has(crossing)) carving.close(...crossing)
  }
}

/** For each cell, whether its centre lies before a random line across the region's longer side. */
function cutAcross({ grid }: Carving, cells: readonly number[], random: Random): boolean[] {
  const [{ offsets, span }] = axesOf(grid, cells)
  const cut = random.below(span)
  return offsets.map((offset) => offset <= cut)
}
