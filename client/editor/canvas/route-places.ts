// Where a route runs in the plane of a grid that is not square.

import type { Area, Point } from '../../../common/maze/geometry.ts'
import { CELL_REACH, centreOf } from '../../../common/maze/grid/plane.ts'
import type { Route } from '../../../common/solve/route.ts'
import type { Pixel } from './raster.ts'
import type { Scene } from './scene.ts'
import type { Patch } from './tiles.ts'

/** The x and y of each cell, worked out once for all frames. */
const centres = new WeakMap<Int32Array, Float32Array>()

/** Visits the places of the route whose cells are in or beside an area. */
export function forEachPlaceNear(
  { grid }: Scene,
  { cells }: Route,
  area: Area,
  visit: (place: number, centres: Float32Array) => void,
): void {
  let known = centres.get(cells)
  if (!known) {
    known = new Float32Array(2 * cells.length)
    for (const [place, cell] of cells.entries()) known.set(centreOf(grid, cell), 2 * place)
    centres.set(cells, known)
  }
  const reach = 2 * CELL_REACH
  const [left, right] = [area.x - reach, area.x + area.width + reach]
  const [top, bottom] = [area.y - reach, area.y + area.height + reach]
  for (let place = 0; place < cells.length; place++) {
    const [x, y] = [known[2 * place], known[2 * place + 1]]
    if (x > left && x < right && y > top && y < bottom) visit(place, known)
  }
}

/** Each stretch on screen; null if they have over `most` cells. */
export function tracedLines(scene: Scene, route: Route, most: number): Point[][] | null {
  const { cells, jumpAt } = route
  const places: number[] = []
  forEachPlaceNear(scene, route, scene.seen, (place) => places.push(place))
  if (places.length > most) return null
  const lines: Point[][] = []
  for (const [at, place] of places.entries()) {
    const [from, to] = [cells[place - 1], cells[place]]
    // A checked path may leap.
    const runsOn = places[at - 1] === place - 1 && place - 1 !== jumpAt
    if (!runsOn) lines.push([centreOf(scene.grid, to)])
    else if (scene.grid.leastSteps(from, to) > 1)
      lines[lines.length - 1].push(centreOf(scene.grid, to))
    else lines[lines.length - 1].push(...scene.grid.stepLine(from, to))
  }
  return lines
}

/** A line of texels from each centre to the next. */
export function plotPlaces(scene: Scene, patch: Patch, route: Route, pixel: Pixel): void {
  const { grain, columns, rows, texels } = patch
  const dots = Math.ceil(1.5 / grain)
  const side = grain < 0.25 ? 2 : 1
  forEachPlaceNear(scene, route, patch, (place, known) => {
    const next = place === route.jumpAt ? place : Math.min(place + 1, route.cells.length - 1)
    const [x, y] = [known[2 * place], known[2 * place + 1]]
    for (let dot = 0; dot < dots; dot++) {
      const column = Math.floor((x + ((known[2 * next] - x) * dot) / dots - patch.x) / grain)
      const row = Math.floor((y + ((known[2 * next + 1] - y) * dot) / dots - patch.y) / grain)
      for (let down = Math.max(0, row); down < Math.min(rows, row + side); down++)
        for (let along = Math.max(0, column); along < Math.min(columns, column + side); along++)
          texels[down * columns + along] = pixel
    }
  })
}
