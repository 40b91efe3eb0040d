import { computed, signal } from '@preact/signals'
import { type Direction, OFFSET } from '../../../common/maze/direction.ts'
import { indexOf, type Point, pointOf } from '../../../common/maze/geometry.ts'
import { gridOf } from '../../../common/maze/grid/list.ts'
import { cellTowards, headingOf, middleOf, sidesTowards } from '../../../common/maze/grid/plane.ts'
import { clampToGrid } from '../../../common/maze/markers.ts'
import type { Toolbox } from './toolbox.ts'

/** The keyboard's stand-in for a pointer. It faces one side of its cell, where thin walls go. */
export class CellCursor {
  private readonly moved = signal<Point | null>(null)
  /** The last arrow, and how often it has turned the cursor on since. */
  private readonly facing = signal<readonly [Direction, turns: number]>(['right', 0])
  readonly isShown = signal(false)
  readonly space = signal<'up' | 'held' | 'spent'>('up')
  /** It begins at the start. */
  readonly cell = computed((): Point => {
    const maze = this.toolbox.context.shownMaze.value
    return clampToGrid(maze, this.moved.value ?? pointOf(maze, maze.start))
  })

  /** The side that it faces. Where several lie that way, each turn takes the next. */
  readonly side = computed((): number => {
    const maze = this.toolbox.context.shownMaze.value
    const [grid, index] = [gridOf(maze), indexOf(maze, this.cell.value)]
    const [direction, turns] = this.facing.value
    const [dx, dy] = OFFSET[direction]
    const sides = sidesTowards(grid, index, [dx, dy]).filter((side) => {
      const [x, y] = headingOf(grid, index, side)
      return x * dx + y * dy > 0.3
    })
    return sides[turns % sides.length]
  })

  /** Whether a pointer or a control has been used. A hidden cursor is then shown before it acts. */
  private hasOtherInput = false

  constructor(private readonly toolbox: Toolbox) {
    toolbox.interruptions.listen(() => this.spendSpace())
  }

  step(direction: Direction, cells: number): void {
    const maze = this.toolbox.context.shownMaze.peek()
    let index = indexOf(maze, this.cell.peek())
    for (let left = cells; left > 0; left--)
      index = cellTowards(gridOf(maze), index, OFFSET[direction])
    const [last, turns] = this.facing.peek()
    this.moved.value = pointOf(maze, index)
    this.facing.value = [direction, cells === 0 && direction === last ? turns + 1 : 0]
    const at = this.show()
    this.toolbox.move(at)
    this.toolbox.showCursor(at)
  }

  /** Presses the tool and keeps it down while the cursor moves, or lets it go again. */
  toggleDrag(): void {
    const at = this.aim()
    if (!at) return
    if (this.toolbox.isDragging.peek()) this.toolbox.release(at)
    else this.toolbox.press(at)
  }

  hide(): void {
    this.isShown.value = false
    this.noteOtherInput()
  }

  noteOtherInput(): void {
    this.hasOtherInput = true
  }

  /** Space is both the keyboard's click and the mouse's pan key, so it only clicks when let go. */
  holdSpace(): void {
    if (this.space.peek() === 'up') this.space.value = 'held'
  }

  /** Whether Space is down. If so, letting it go will not click. */
  spendSpace(): boolean {
    if (this.space.peek() === 'held') this.space.value = 'spent'
    return this.space.peek() === 'spent'
  }

  releaseSpace(): void {
    // With a mouse over the maze and no cursor in sight, it was meant for panning.
    const isForMouse = !this.isShown.peek() && this.toolbox.hover.peek() !== null
    if (this.space.peek() === 'held' && !isForMouse) this.click()
    this.space.value = 'up'
  }

  /** For a Space whose release will never be seen. */
  dropSpace(): void {
    this.space.value = 'up'
  }

  private click(): void {
    const at = this.aim()
    if (!at) return
    if (!this.toolbox.isDragging.peek()) this.toolbox.press(at)
    this.toolbox.release(at)
  }

  /** Null if this press only shows where the next would act. */
  private aim(): Point | null {
    const isBlind = this.hasOtherInput && !this.isShown.peek()
    const at = this.show()
    return isBlind ? null : at
  }

  /** Brings the cursor into sight, and returns the point that it acts on. */
  private show(): Point {
    const { viewport, material, shownMaze } = this.toolbox.context
    const [maze, cell] = [shownMaze.peek(), this.cell.peek()]
    const [x, y] = gridOf(maze).centre(cell)
    const [toX, toY] = middleOf(gridOf(maze).sideLine(indexOf(maze, cell), this.side.peek()))
    const lean = material.peek() === 'thin' ? 0.9 : 0
    const at: Point = [x + (toX - x) * lean, y + (toY - y) * lean]
    this.moved.value = cell
    this.isShown.value = true
    this.toolbox.hover.value = at
    viewport.reveal([x, y])
    return at
  }
}
