import { computed, signal } from '@preact/signals'
import type { Area, Point, Size } from '../../common/maze/geometry.ts'

/**
 * Where the origin of the grid's plane lies in the drawing area, and the size of its unit, in CSS pixels.
 * In a square maze those are cell (0,0)'s corner and a cell's size. "In cells" below means in such units.
 */
export interface View {
  readonly x: number
  readonly y: number
  readonly size: number
}

/** However far the view is zoomed out, a marker is drawn and can be pointed at in this width. */
export const SMALLEST_MARKER = 14
const LARGEST_CELL = 240
/** So much of the maze always stays on screen, so that it cannot be lost. */
const KEPT_IN_SIGHT = 48

/** The view that shows all of `area` as large as it can. */
export function viewOf(area: Area, screen: Size, margin: number): View {
  const room = Math.min(
    Math.max(1, screen.width - 2 * margin) / area.width,
    Math.max(1, screen.height - 2 * margin) / area.height,
    LARGEST_CELL,
  )
  // Whole pixels keep every cell the same size.
  const size = room >= 8 ? Math.floor(room) : room
  return {
    x: Math.round(screen.width / 2 - (area.x + area.width / 2) * size),
    y: Math.round(screen.height / 2 - (area.y + area.height / 2) * size),
    size,
  }
}

/** Where a point of the maze is in the drawing area. */
export function toScreen({ x, y, size }: View, [column, row]: Point): Point {
  return [x + column * size, y + row * size]
}

/** Pan and zoom. It follows the window and the maze's size until somebody moves it. */
export class Viewport {
  readonly screen = signal<Size>({ width: 1, height: 1 })
  /** The person whose view is being shown. Moving the view oneself ends that. */
  readonly following = signal<number | null>(null)
  private readonly chosen = signal<View | null>(null)
  private readonly fitted = computed(() => {
    const screen = this.screen.value
    const margin = Math.min(screen.width, screen.height) < 500 ? 10 : 24
    return viewOf({ x: 0, y: 0, ...this.mazeSize() }, screen, margin)
  })
  readonly view = computed(() => this.chosen.value ?? this.fitted.value)
  readonly isFitted = computed(() => this.chosen.value === null)
  /** The part of the plane that is on screen, in cells. */
  readonly visible = computed((): Area => {
    const { x, y, size } = this.view.value
    const { width, height } = this.screen.value
    return { x: -x / size, y: -y / size, width: width / size, height: height / size }
  })

  /** `mazeSize` is watched, and changes only with the size, not at every edit. */
  constructor(readonly mazeSize: () => Size) {}

  toCells([x, y]: Point): Point {
    const view = this.view.peek()
    return [(x - view.x) / view.size, (y - view.y) / view.size]
  }

  fit(): void {
    this.following.value = null
    this.chosen.value = null
  }

  toggleFollowing(person: number): void {
    this.following.value = this.following.peek() === person ? null : person
  }

  panBy(dx: number, dy: number): void {
    const { x, y, size } = this.view.peek()
    this.choose({ x: x + dx, y: y + dy, size })
  }

  /** Zooms about a point of the screen, or about its centre. */
  zoomBy(factor: number, about?: Point): void {
    const { x, y, size } = this.view.peek()
    const { width, height } = this.screen.peek()
    const [fixedX, fixedY] = about ?? [width / 2, height / 2]
    const zoomed = Math.max(this.fitted.peek().size / 2, Math.min(LARGEST_CELL, size * factor))
    this.choose({
      x: fixedX - ((fixedX - x) * zoomed) / size,
      y: fixedY - ((fixedY - y) * zoomed) / size,
      size: zoomed,
    })
  }

  centreOn([x, y]: Point): void {
    const { size } = this.view.peek()
    const { width, height } = this.screen.peek()
    this.choose({ x: width / 2 - x * size, y: height / 2 - y * size, size })
  }

  /** Pans as little as it takes to show the cell that has that centre. */
  reveal(centre: Point): void {
    const [x, y] = centre.map((middle) => middle - 0.5)
    const seen = this.visible.peek()
    const shortfall = (cell: number, from: number, length: number): number =>
      Math.max(0, from - cell) - Math.max(0, cell + 1 - from - length)
    const dx = shortfall(x, seen.x, seen.width)
    const dy = shortfall(y, seen.y, seen.height)
    const { size } = this.view.peek()
    if (dx !== 0 || dy !== 0) this.panBy(dx * size, dy * size)
  }

  /**
   * Pans a point into the middle third of the screen, unless the whole maze is in sight that way.
   * An effect that calls it runs again when the screen changes.
   */
  keepNearCentre([x, y]: Point): void {
    const screen = this.screen.value
    const view = this.view.peek()
    const maze = this.mazeSize()
    const shift = (cell: number, offset: number, cells: number, room: number): number => {
      if (offset >= 0 && offset + cells * view.size <= room) return 0
      const at = offset + cell * view.size
      return Math.round(Math.max(room / 3, Math.min((2 * room) / 3, at)) - at)
    }
    const dx = shift(x, view.x, maze.width, screen.width)
    const dy = shift(y, view.y, maze.height, screen.height)
    if (dx !== 0 || dy !== 0) this.panBy(dx, dy)
  }

  /** Shows what somebody else sees, without ending `following`. */
  showArea(area: Area): void {
    this.chosen.value = viewOf(area, this.screen.value, 0)
  }

  private choose({ x, y, size }: View): void {
    const screen = this.screen.peek()
    const maze = this.mazeSize()
    const inSight = (offset: number, cells: number, room: number): number =>
      Math.max(KEPT_IN_SIGHT - cells * size, Math.min(room - KEPT_IN_SIGHT, offset))
    this.following.value = null
    this.chosen.value = {
      x: inSight(x, maze.width, screen.width),
      y: inSight(y, maze.height, screen.height),
      size,
    }
  }
}
