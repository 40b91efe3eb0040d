import { type Area, areaOverlap, areaUnion, type Size } from '../../../common/maze/geometry.ts'
import type { Scene } from './scene.ts'

// Along a tile's side. The two bound the time that one tile takes to paint.
const MOST_TEXELS = 256
const MOST_CELLS = 1024

/** Some cells of the maze, and the texels that stand for them, row by row. */
export interface Patch extends Area {
  /** Cells a texel, along each side: a power of two, which may be below 1. */
  readonly grain: number
  readonly columns: number
  readonly rows: number
  readonly texels: Uint32Array
}

export interface Brushes {
  paint(patch: Patch): void
  /** A quick stand-in for `paint`. */
  draft?(patch: Patch): void
}

/** Cells along a tile's side. */
export function spanOf(grain: number): number {
  return Math.min(MOST_TEXELS * grain, MOST_CELLS)
}

/** Names the tile that holds the area's first cell. */
export function keyOf({ x, y }: Area, grain: number): string {
  return `${grain} ${Math.floor(x / spanOf(grain))} ${Math.floor(y / spanOf(grain))}`
}

/** One buffer serves every patch in turn. */
const buffer = new ArrayBuffer(4 * MOST_TEXELS ** 2)

/** A square of a picture, which repaints only the part of it that is out of date. */
export class Tile {
  readonly key: string
  isDraft = false
  private readonly canvas = document.createElement('canvas')
  private readonly area: Area
  private stale: Area | null

  constructor(
    maze: Size,
    square: Area,
    readonly grain: number,
  ) {
    const width = Math.min(square.width, maze.width - square.x)
    const height = Math.min(square.height, maze.height - square.y)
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
