import type { Change } from '../document/change.ts'
import { cellInk, type Ink, NO_INK, wallInk } from '../document/ink.ts'
import { paintGrid } from '../document/paint.ts'
import { WALL_BELOW, WALL_RIGHT } from '../maze/cell.ts'
import { areaOverlap, type Point, wholeArea } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { type Region, WALL_ABOVE, WALL_LEFT } from './region.ts'

/** Writes a region's cells and thin walls with its top left cell at `at`. No marker moves. */
export function pasteChanges(maze: Maze, region: Region, [atX, atY]: Point): Change[] {
  // The walls on the left and on top belong to the cells just outside the region.
  const reach = { x: atX - 1, y: atY - 1, width: region.width + 1, height: region.height + 1 }
  const area = areaOverlap(reach, wholeArea(maze))
  if (!area) return []
  const inks = new Uint8Array(area.width * area.height)
  for (let row = 0, index = 0; row < area.height; row++) {
    for (let column = 0; column < area.width; column++) {
      inks[index++] = inkAt(region, area.x + column - atX, area.y + row - atY)
    }
  }
  return [paintGrid(area, inks)]
}

function inkAt({ width, cells }: Region, x: number, y: number): Ink {
  if (x >= 0 && y >= 0) return cellInk(cells[y * width + x])
  if (y >= 0) return wallInk(WALL_RIGHT, (cells[y * width] & WALL_LEFT) !== 0)
  return x >= 0 ? wallInk(WALL_BELOW, (cells[x] & WALL_ABOVE) !== 0) : NO_INK
}
