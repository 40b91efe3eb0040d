// Tracing thousands of outlines takes several frames' time. So they are traced once into tiles at the
// present zoom, a few tiles a frame, and a rough picture stands in for those that are not ready.

import { sameFrame } from '../../../common/maze/frame.ts'
import { type Area, areaOverlap } from '../../../common/maze/geometry.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import type { Scene } from './scene.ts'
import type { Painter } from './surface.ts'

/** A tile's side in units of the plane, and its limits in device pixels. */
const SIDE = { units: 14, least: 96, most: 384 }
const CAREFUL_MS = 4
/** A zoom counts as over after so long. */
const REST_MS = 150
/** In square units. A changed maze of which no more is on screen is traced at once, to avoid a flicker. */
const MOST_AT_ONCE = 5000

interface Tile {
  readonly canvas: HTMLCanvasElement
  /** In the plane. */
  readonly area: Area
}

interface Kept {
  readonly maze: Maze
  readonly look: string
  /** When the look was last another. */
  readonly since: number
  readonly tiles: Map<string, Tile>
}

export interface TracedPicture {
  readonly trace: Painter
  readonly standIn: Painter
  /** The areas of the plane in which it differs from an earlier maze's. Null is everywhere. */
  changesSince(earlier: Maze): readonly Area[] | null
}

export function drawTracedTiles(scene: Scene, picture: TracedPicture): void {
  const { context, size, seen, memory } = scene
  const last = memory.kept.get('traced') as Kept | undefined
  const kept = keep(scene, last, picture)
  const now = performance.now()
  const isZooming = now - kept.since < REST_MS
  const isAtOnce = last?.maze !== scene.maze && seen.width * seen.height <= MOST_AT_ONCE
  const deadline = isAtOnce ? Infinity : isZooming ? 0 : now + CAREFUL_MS

  const side = Math.round(Math.max(SIDE.least, Math.min(SIDE.most, SIDE.units * size)))
  const [left, top] = [scene.x(0), scene.y(0)]
  // The walls of the rim reach a little past the plane.
  const [firstColumn, firstRow] = [seen.x, seen.y].map((at) =>
    Math.floor(((at - 0.2) * size) / side),
  )
  const [right, bottom] = [seen.x + seen.width, seen.y + seen.height].map((at) => (at + 0.2) * size)
  const shown = new Map<string, Tile>()
  const missing = new Path2D()
  let isWhole = true
  for (let row = firstRow; row * side < bottom; row++) {
    for (let column = firstColumn; column * side < right; column++) {
      const [x, y] = [left + column * side, top + row * side]
      if (x + side <= 0 || y + side <= 0 || x >= context.canvas.width || y >= context.canvas.height)
        continue
      const key = `${column} ${row}`
      const isDue = performance.now() < deadline
      const tile = kept.tiles.get(key) ?? (isDue && traceTile(scene, column, row, side, picture))
      if (tile) context.drawImage(tile.canvas, x, y)
      if (tile) shown.set(key, tile)
      else missing.rect(x, y, side, side)
      isWhole &&= Boolean(tile)
    }
  }
  // As many again as are on screen stay, for a view that pans back.
  const spare = [...kept.tiles].filter(([key]) => !shown.has(key)).slice(0, shown.size)
  memory.kept.set('traced', { ...kept, tiles: new Map([...shown, ...spare]) })
  if (isWhole) return
  scene.layer(() => {
    context.clip(missing)
    picture.standIn(scene)
  })
  scene.repaintInMs = Math.min(scene.repaintInMs, isZooming ? REST_MS : 0)
}

/** Without the tiles that are out of date. */
function keep(
  { maze, size, palette }: Scene,
  last: Kept | undefined,
  picture: TracedPicture,
): Kept {
  const look = `${size} ${palette.floor}`
  if (!last || !sameFrame(last.maze, maze))
    return { maze, look, since: -Infinity, tiles: new Map() }
  if (last.look !== look) return { maze, look, since: performance.now(), tiles: new Map() }
  const changes = last.maze === maze ? [] : picture.changesSince(last.maze)
  const isCurrent = ({ area }: Tile): boolean =>
    changes !== null && !changes.some((changed) => areaOverlap(changed, area))
  return { ...last, maze, tiles: new Map([...last.tiles].filter(([, tile]) => isCurrent(tile))) }
}

function traceTile(
  scene: Scene,
  column: number,
  row: number,
  side: number,
  { trace }: TracedPicture,
): Tile {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side })
  const context = canvas.getContext('2d')
  if (context) trace(scene.onto(context, [-column * side, -row * side]))
  const units = side / scene.size
  return { canvas, area: { x: column * units, y: row * units, width: units, height: units } }
}
