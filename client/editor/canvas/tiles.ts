// Zoomed out, a screen shows millions of cells. Their picture is kept in tiles, at a grain that
// suits the zoom, so that the time for a frame depends on the screen and on what has changed.

import { type Area, type Size, sameSize, wholeArea } from '../../../common/maze/geometry.ts'
import type { Scene } from './scene.ts'
import { type Brushes, keyOf, spanOf, Tile } from './tile.ts'

/** Of one picture. Past this the least recently drawn go, but never one that is on screen. */
const MOST_TILES = 128
/** After so long in a frame, coarser tiles or drafts stand in. The next frames replace them. */
const CAREFUL_MS = 5

export interface Picture<Source> extends Brushes {
  /** Tells it from the canvas's other pictures, and from itself in other colours. */
  readonly name: string
  readonly source: Source
  /** Where it differs from the picture of an earlier source. Null, or no function, is everywhere. */
  changesSince?(earlier: Source): readonly Area[] | null
}

/**
 * Cells a texel. As a power of two it cannot beat against a maze's lattice, and a texel is kept wide
 * enough not to beat against the screen's. Cells of a few pixels can bear narrower ones.
 */
export function grainOf(scene: Scene): number {
  const leastPixels = scene.size < 3 ? 1.6 : 1.3
  return 2 ** Math.ceil(Math.log2(leastPixels / scene.size))
}

export function drawTiled<Source>(scene: Scene, picture: Picture<Source>): void {
  const tiles = keptTiles(scene, picture)
  const grain = grainOf(scene)
  const span = spanOf(grain)
  const { x, y, width, height } = scene.cells
  const deadline = performance.now() + CAREFUL_MS
  let shown = 0
  scene.context.imageSmoothingEnabled = true
  for (let top = y - (y % span); top < y + height; top += span) {
    for (let left = x - (x % span); left < x + width; left += span, shown++) {
      const area = { x: left, y: top, width: span, height: span }
      const isRushed = performance.now() > deadline
      const standIn = isRushed ? finestReady(tiles, area, grain) : undefined
      const tile = standIn ?? tiles.get(keyOf(area, grain)) ?? new Tile(scene.maze, area, grain)
      // A map keeps its order, so this makes it the most recent.
      tiles.delete(tile.key)
      tiles.set(tile.key, tile)
      tile.refresh(picture, isRushed)
      tile.draw(scene, area)
      if (tile.isDraft || tile.grain !== grain) scene.repaintInMs = 0
    }
  }
  for (const key of tiles.keys()) if (tiles.size > Math.max(MOST_TILES, shown)) tiles.delete(key)
}

function finestReady(tiles: Map<string, Tile>, area: Area, finest: number): Tile | undefined {
  for (let grain = finest; grain <= 8 * finest; grain *= 2) {
    const tile = tiles.get(keyOf(area, grain))
    if (tile?.isReady) return tile
  }
  return undefined
}

interface Kept {
  readonly source: unknown
  readonly size: Size
  readonly tiles: Map<string, Tile>
}

/** The picture's tiles on this canvas, each knowing what of it is out of date. */
function keptTiles<Source>({ memory, maze }: Scene, picture: Picture<Source>): Map<string, Tile> {
  const last = memory.kept.get(picture.name) as Kept | undefined
  const tiles = last && sameSize(last.size, maze) ? last.tiles : new Map<string, Tile>()
  if (last && last.source !== picture.source) {
    const areas = picture.changesSince?.(last.source as Source) ?? [wholeArea(maze)]
    for (const tile of tiles.values()) for (const area of areas) tile.outdate(area)
  }
  memory.kept.set(picture.name, { source: picture.source, size: wholeArea(maze), tiles })
  return tiles
}
