import { distance, type Point } from '../../../common/maze/geometry.ts'
import { isSolid } from '../../../common/maze/maze.ts'
import type { Toolbox } from '../tools/toolbox.ts'
import { TOOLS } from '../tools/tools.ts'
import type { Viewport } from '../viewport.ts'

/** A finger must travel this far, in CSS pixels, before it draws. A second may be about to land. */
const SLOP = 8
/** A finger that rests this long on a marker only asks what it is, whatever the tool. */
const LONG_PRESS_MS = 500

type State =
  | { readonly is: 'waiting'; readonly from: Point; readonly since: number }
  | { readonly is: 'drawing' | 'steering' }

/** One finger works the tool. Two pan and zoom, and leave no mark. Points are on the screen. */
export class Fingers {
  private readonly down = new Map<number, Point>()
  private state: State = { is: 'steering' }

  constructor(
    private readonly toolbox: Toolbox,
    private readonly viewport: Viewport,
  ) {}

  press(id: number, at: Point, time: number): void {
    this.down.set(id, at)
    if (this.down.size === 1) this.state = { is: 'waiting', from: at, since: time }
    else this.stopDrawing()
    this.toolbox.touch.value = this.down.size === 1 ? this.viewport.toCells(at) : null
  }

  move(id: number, at: Point): void {
    if (!this.down.has(id)) return
    const before = this.spread()
    this.down.set(id, at)
    if (this.state.is === 'waiting' && distance(this.state.from, at) > SLOP) {
      this.toolbox.touch.value = null
      this.startDrawing()
    }
    if (this.state.is === 'drawing') this.toolbox.move(this.viewport.toCells(at))
    if (this.state.is !== 'steering') return
    const after = this.spread()
    this.viewport.panBy(after.centre[0] - before.centre[0], after.centre[1] - before.centre[1])
    if (before.span > 0) this.viewport.zoomBy(after.span / before.span, after.centre)
  }

  lift(id: number, time: number): void {
    const last = this.down.get(id)
    if (!last) return
    this.down.delete(id)
    // A tap ends where it began, whatever the finger did within the slop.
    const at = this.state.is === 'waiting' ? this.state.from : last
    const isLong = this.state.is === 'waiting' && time - this.state.since >= LONG_PRESS_MS
    if (!this.onlyAsksAboutMarker(at, isLong)) this.startDrawing()
    if (this.state.is === 'drawing') this.toolbox.release(this.viewport.toCells(at))
    this.state = { is: 'steering' }
  }

  /** Forgets every finger: the browser has taken over, or they are a palm under a pen. */
  abandon(): void {
    this.stopDrawing()
    this.down.clear()
  }

  /** The fingers that are down only pan and zoom from here on. */
  stopDrawing(): void {
    if (this.state.is === 'drawing') this.toolbox.cancel()
    this.state = { is: 'steering' }
  }

  private startDrawing(): void {
    if (this.state.is !== 'waiting') return
    this.toolbox.press(this.viewport.toCells(this.state.from))
    this.state = { is: 'drawing' }
  }

  /** A finger cannot hover, so this is how it gets a marker's tip without walling the marker in. */
  private onlyAsksAboutMarker(at: Point, isLong: boolean): boolean {
    const { tool, context } = this.toolbox
    const point = this.viewport.toCells(at)
    const index = this.toolbox.markerAt(point)
    if (index === undefined || !tool.peek().edits) return false
    if (isLong) return true
    if (tool.peek() !== TOOLS.brush) return false
    const [maze, material] = [context.shownMaze.peek(), context.material.peek()]
    const change = tool.peek().preview?.(maze, this.toolbox.contactAt(point), material)
    const isWall = typeof material !== 'number'
    return !change || (isWall && !isSolid(maze, index))
  }

  private spread(): { centre: Point; span: number } {
    const [a, b = a] = this.down.values()
    return { centre: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], span: distance(a, b) }
  }
}
