import {
  type Area,
  areaOverlap,
  type Point,
  type Size,
  wholeArea,
} from '../../../common/maze/geometry.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import type { RevisionLog } from '../../../common/session/revisions.ts'
import type { View } from '../viewport.ts'
import type { Palette } from './palette.ts'

const FONT = 'system-ui, sans-serif'
/** In ems. */
const HALF_CAP_HEIGHT = 0.36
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
  /** A cell's size. */
  readonly size: number
  /** The cells that are on screen. */
  readonly cells: Area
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
    this.cells = this.findVisibleCells(surface.canvas)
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

  x(column: number): number {
    return Math.round(this.left + column * this.size)
  }

  y(row: number): number {
    return Math.round(this.top + row * this.size)
  }

  centre([column, row]: Point): Point {
    return [this.left + (column + 0.5) * this.size, this.top + (row + 0.5) * this.size]
  }

  box({ x, y, width, height }: Area): [x: number, y: number, width: number, height: number] {
    return [this.x(x), this.y(y), this.x(x + width) - this.x(x), this.y(y + height) - this.y(y)]
  }

  cellBox([x, y]: Point): ReturnType<Scene['box']> {
    return this.box({ x, y, width: 1, height: 1 })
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

  forEachVisibleCell(visit: (index: number, x: number, y: number) => void): void {
    const { x: left, y: top, width, height } = this.cells
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) visit(y * this.maze.width + x, x, y)
    }
  }

  /** Draws without leaving any of the context's settings changed. */
  layer(draw: (context: CanvasRenderingContext2D) => void): void {
    this.context.save()
    draw(this.context)
    this.context.restore()
  }

  private findVisibleCells(canvas: Size): Area {
    const x = Math.floor(-this.left / this.size)
    const y = Math.floor(-this.top / this.size)
    const width = Math.ceil(canvas.width / this.size) + 1
    const height = Math.ceil(canvas.height / this.size) + 1
    return areaOverlap({ x, y, width, height }, wholeArea(this.maze)) ?? NOTHING
  }
}
