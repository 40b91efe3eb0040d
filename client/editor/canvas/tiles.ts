import { sameFrame } from '../../../common/maze/frame.ts'
import {
  type Area,
  areaOverlap,
  areaUnion,
  type Size,
  wholeArea,
} from '../../../common/maze/geometry.ts'
import type { Frame } from '../../../common/maze/grid/list.ts'

// Zoomed out, a screen shows millions of cells. Their picture is kept in tiles, at a grain that
// suits the zoom, so that the time for a frame depends on the screen and on what has changed.

import type { Scene } from './scene.ts'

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
  const { x, y, width, height } = scene.seen
  const deadline = performance.now() + CAREFUL_MS
  let shown = 0
  scene.context.imageSmoothingEnabled = true
  for (let top = y - (y % span); top < y + height; top += span) {
    for (let left = x - (x % span); left < x + width; left += span, shown++) {
      const area = { x: left, y: top, width: span, height: span }
      const isRushed = performance.now() > deadline
      const standIn = isRushed ? finestReady(tiles, area, grain) : undefined
      const tile = standIn ?? tiles.get(keyOf(area, grain)) ?? new Tile(scene.plane, area, grain)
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
  readonly frame: Frame
  readonly tiles: Map<string, Tile>
}

/** The picture's tiles on this canvas, each knowing what of it is out of date. */
function keptTiles<Source>(
  { memory, maze, plane }: Scene,
  picture: Picture<Source>,
): Map<string, Tile> {
  const last = memory.kept.get(picture.name) as Kept | undefined
  const tiles = last && sameFrame(last.frame, maze) ? last.tiles : new Map<string, Tile>()
  if (last && last.source !== picture.source) {
    const areas = picture.changesSince?.(last.source as Source) ?? [wholeArea(plane)]
    for (const tile of tiles.values()) for (const area of areas) tile.outdate(area)
  }
  const frame = { grid: maze.grid, width: maze.width, height: maze.height }
  memory.kept.set(picture.name, { source: picture.source, frame, tiles })
  return tiles
}

// Along a tile's side. The two bound the time that one tile takes to paint.
const MOST_TEXELS = 256
const MOST_CELLS = 1024

/** Some units of the plane, which in a square maze are cells, and the texels that stand for them, row by row. */
export interface Patch extends Area {
  /** Cells a texel, along each side: a power of two, which may be below 1. */
  readonly grain: number
  readonly columns: number
  readonly rows: number
  readonly texels: Uint32Array
}

interface Brushes {
  paint(patch: Patch): void
  /** A quick stand-in for `paint`. */
  draft?(patch: Patch): void
}

/** Cells along a tile's side. */
function spanOf(grain: number): number {
  return Math.min(MOST_TEXELS * grain, MOST_CELLS)
}

/** Names the tile that holds the area's first cell. */
function keyOf({ x, y }: Area, grain: number): string {
  return `${grain} ${Math.floor(x / spanOf(grain))} ${Math.floor(y / spanOf(grain))}`
}

/** One buffer serves every patch in turn. */
const buffer = new ArrayBuffer(4 * MOST_TEXELS ** 2)

/** A square of a picture, which repaints only the part of it that is out of date. */
class Tile {
  readonly key: string
  isDraft = false
  private readonly canvas = document.createElement('canvas')
  private readonly area: Area
  private stale: Area | null

  constructor(
    plane: Size,
    square: Area,
    readonly grain: number,
  ) {
    const width = Math.min(square.width, plane.width - square.x)
    const height = Math.min(square.height, plane.height - square.y)
    this.key = keyOf(square, grain)
    this.area = { ...square, width, height }
    this.stale = this.area
    this.canvas.width = Math.ceil(width / grain)
    this.canvas.height = Math.ceil(height / grain)
  }

  get isReady(): boolean {
    return this.stale === null
  }

  outdate(area: Area): void {
    const inside = areaOverlap(area, this.area)
    if (inside) this.stale = areaUnion(this.stale ?? inside, inside)
  }

  refresh({ paint, draft }: Brushes, isRushed: boolean): void {
    const rushedDraft = isRushed ? draft : undefined
    const area = this.isDraft && !rushedDraft ? this.area : this.stale
    if (!area) return
    const patch = this.patchOver(area)
    if (rushedDraft) rushedDraft(patch)
    else paint(patch)
    const bytes = new Uint8ClampedArray(buffer, 0, patch.texels.byteLength)
    const [x, y] = this.inTexels(patch)
    this.canvas.getContext('2d')?.putImageData(new ImageData(bytes, patch.columns), x, y)
    this.stale = null
    this.isDraft = rushedDraft !== undefined
  }

  draw(scene: Scene, within: Area): void {
    const part = areaOverlap(within, this.area)
    if (!part) return
    scene.context.drawImage(this.canvas, ...this.inTexels(part), ...scene.box(part))
  }

  private inTexels({ x, y, width, height }: Area): [number, number, number, number] {
    const { area, grain } = this
    return [(x - area.x) / grain, (y - area.y) / grain, width / grain, height / grain]
  }

  /** Grows the area to whole texels. */
  private patchOver(area: Area): Patch {
    const { grain } = this
    const x = area.x - (area.x % grain)
    const y = area.y - (area.y % grain)
    const columns = Math.ceil((area.x + area.width - x) / grain)
    const rows = Math.ceil((area.y + area.height - y) / grain)
    const width = Math.min(columns * grain, this.area.x + this.area.width - x)
    const height = Math.min(rows * grain, this.area.y + this.area.height - y)
    const texels = new Uint32Array(buffer, 0, columns * rows).fill(0)
    return { x, y, width, height, grain, columns, rows, texels }
  }
}
