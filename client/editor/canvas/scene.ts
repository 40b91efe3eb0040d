import {
  type Area,
  areaBetween,
  areaOverlap,
  indexOf,
  type Point,
  type Size,
  wholeArea,
} from '../../../common/maze/geometry.ts'
import type { CellVisitor, Grid } from '../../../common/maze/grid/grid.ts'
import { gridOf } from '../../../common/maze/grid/list.ts'
import { outlineOf } from '../../../common/maze/grid/plane.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import type { RevisionLog } from '../../../common/session/revisions.ts'
import type { View } from '../viewport.ts'
import type { Palette } from './palette.ts'

const FONT = 'system-ui, sans-serif'
/** In ems. */
const HALF_CAP_HEIGHT = 0.36
/** In CSS pixels a cell. */
export const LINES_FROM = 6
/** In square units. Tracing the outlines in more would take longer than a frame. */
const MOST_TRACED = 700
const WALL_REACH = 0.2
const NOTHING: Area = { x: 0, y: 0, width: 0, height: 0 }

/** What a canvas keeps from one frame to the next. */
export interface CanvasMemory {
  /** What painters have worked out, each under a name of its own. */
  readonly kept: Map<string, unknown>
  /** Where the maze has changed since an earlier frame. Without it, that is taken to be everywhere. */
  readonly revisions?: RevisionLog
}

/** One frame's drawing surface. It works in device pixels, so that edges stay sharp. */
export class Scene {
  readonly grid: Grid
  readonly isSquare: boolean
  /** A unit of the grid's plane, which in a square maze is a cell. */
  readonly size: number
  /** The grid's extent, and the part of that which is on screen, in whole units. */
  readonly plane: Size
  readonly seen: Area
  /** Lowered by whatever fades, or has drawn only a draft. At 0 it gets the very next frame. */
  repaintInMs = Infinity
  /** Whether nothing has asked for the context. */
  isBlank = true
  private readonly left: number
  private readonly top: number

  constructor(
    private readonly surface: CanvasRenderingContext2D,
    readonly maze: Maze,
    readonly view: View,
    /** Device pixels a CSS pixel. */
    readonly ratio: number,
    readonly palette: Palette,
    readonly memory: CanvasMemory,
  ) {
    this.size = view.size * ratio
    this.left = view.x * ratio
    this.top = view.y * ratio
    this.grid = gridOf(maze)
    this.isSquare = maze.grid === 'square'
    const { width, height } = this.grid.extent
    this.plane = { width: Math.ceil(width), height: Math.ceil(height) }
    this.seen = this.findSeen(surface.canvas)
  }

  /** Whether cells are drawn one by one. Otherwise they come from tiles. */
  get showsEachCell(): boolean {
    const { width, height } = this.seen
    return this.isSquare ? this.fits(LINES_FROM) : width * height <= MOST_TRACED
  }

  get context(): CanvasRenderingContext2D {
    this.isBlank = false
    return this.surface
  }

  /** The canvas's size in CSS pixels. */
  get screen(): Size {
    const { width, height } = this.surface.canvas
    return { width: width / this.ratio, height: height / this.ratio }
  }

  /** The same surface, with the maze moved by so many cells. */
  shiftedBy(dx: number, dy: number): Scene {
    const { x, y, size } = this.view
    const view = { x: x + dx * size, y: y + dy * size, size }
    return new Scene(this.context, this.maze, view, this.ratio, this.palette, this.memory)
  }

  /** The same maze at the same zoom on another surface, with the plane's origin at that pixel of it. */
  onto(surface: CanvasRenderingContext2D, [x, y]: Point): Scene {
    const view = { x: x / this.ratio, y: y / this.ratio, size: this.view.size }
    return new Scene(surface, this.maze, view, this.ratio, this.palette, this.memory)
  }

  x(column: number): number {
    return Math.round(this.left + column * this.size)
  }

  y(row: number): number {
    return Math.round(this.top + row * this.size)
  }

  /** Where a point of the plane is. */
  at([x, y]: Point): Point {
    return [this.left + x * this.size, this.top + y * this.size]
  }

  centre(cell: Point): Point {
    return this.at(this.grid.centre(cell))
  }

  /** Adds a line through points of the plane to the path. */
  trace(points: readonly Point[]): void {
    const { context, left, top, size } = this
    for (const [at, [x, y]] of points.entries()) {
      if (at === 0) context.moveTo(left + x * size, top + y * size)
      else context.lineTo(left + x * size, top + y * size)
    }
  }

  /** Adds a cell's outline to the path, drawn so many times as large about its centre. */
  traceCell(cell: Point, scale = 1): void {
    const [x, y] = this.grid.centre(cell)
    const outline = outlineOf(this.grid, indexOf(this.maze, cell))
    this.trace(outline.map(([toX, toY]) => [x + (toX - x) * scale, y + (toY - y) * scale]))
    this.context.closePath()
  }

  /** It shows at any zoom. */
  fillCell(cell: Point): void {
    const { context } = this
    if (this.isSquare) {
      const [x, y, width, height] = this.box(areaBetween(cell, cell))
      context.fillRect(x, y, Math.max(1, width), Math.max(1, height))
      return
    }
    context.beginPath()
    this.traceCell(cell, Math.max(1, 1 / this.size))
    context.fill()
  }

  box({ x, y, width, height }: Area): [x: number, y: number, width: number, height: number] {
    return [this.x(x), this.y(y), this.x(x + width) - this.x(x), this.y(y + height) - this.y(y)]
  }

  /** A share of a cell's size, but at least so many CSS pixels. */
  scaled(share: number, least: number): number {
    return Math.max(this.size * share, least * this.ratio)
  }

  /** Whether a cell is on screen, or within so many CSS pixels of it. */
  shows(cell: Point, margin: number): boolean {
    const [x, y] = this.centre(cell)
    const reach = this.size / 2 + margin * this.ratio
    const { width, height } = this.surface.canvas
    return x > -reach && y > -reach && x < width + reach && y < height + reach
  }

  /** Whether a cell is at least so many CSS pixels wide. */
  fits(pixels: number): boolean {
    return this.size >= pixels * this.ratio
  }

  setFont(pixels: number, weight = 600): void {
    this.context.font = `${weight} ${pixels}px ${FONT}`
  }

  /** Writes digits or capitals, in a font of `em` pixels, with their middle at a point. */
  write(text: string, [x, y]: Point, em: number, widest?: number): void {
    this.context.textAlign = 'center'
    this.context.fillText(text, x, y + em * HALF_CAP_HEIGHT, widest)
  }

  disc([x, y]: Point, radius: number): void {
    this.context.beginPath()
    this.context.arc(x, y, radius, 0, 2 * Math.PI)
  }

  forEachVisibleCell(visit: CellVisitor): void {
    const { x, y, width, height } = this.seen
    // A wall is wider than its line, so one of a cell that is just out of sight may show.
    const more = this.isSquare ? 0 : WALL_REACH
    this.grid.forEachCellIn(
      { x: x - more, y: y - more, width: width + 2 * more, height: height + 2 * more },
      visit,
    )
  }

  /** Draws without leaving any of the context's settings changed. */
  layer(draw: (context: CanvasRenderingContext2D) => void): void {
    this.context.save()
    draw(this.context)
    this.context.restore()
  }

  private findSeen(canvas: Size): Area {
    const x = Math.floor(-this.left / this.size)
    const y = Math.floor(-this.top / this.size)
    const width = Math.ceil(canvas.width / this.size) + 1
    const height = Math.ceil(canvas.height / this.size) + 1
    return areaOverlap({ x, y, width, height }, wholeArea(this.plane)) ?? NOTHING
  }
}
