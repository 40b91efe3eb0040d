import { computed, signal } from '@preact/signals'
import { type Direction, OFFSET } from '../../../common/maze/direction.ts'
import { clampInside, type Point, pointOf } from '../../../common/maze/geometry.ts'
import type { Toolbox } from './toolbox.ts'

/** The keyboard's stand-in for a pointer. It faces one side of its cell, where thin walls go. */
export class CellCursor {
  private readonly moved = signal<Point | null>(null)
  readonly facing = signal<Direction>('right')
  readonly isShown = signal(false)
  readonly space = signal<'up' | 'held' | 'spent'>('up')
  /** It begins at the start. */
  readonly cell = computed((): Point => {
    const maze = this.toolbox.context.shownMaze.value
    return clampInside(maze, this.moved.value ?? pointOf(maze, maze.start))
  })

  /** Whether a pointer or a control has been used. A hidden cursor is then shown before it acts. */
  private hasOtherInput = false

  constructor(private readonly toolbox: Toolbox) {
    toolbox.interruptions.listen(() => this.spendSpace())
  }

  step(direction: Direction, cells: number): void {
    const [x, y] = this.cell.peek()
    const [dx, dy] = OFFSET[direction]
    const maze = this.toolbox.context.shownMaze.peek()
    this.moved.value = clampInside(maze, [x + dx * cells, y + dy * cells])
    this.facing.value = direction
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
    const { viewport, material } = this.toolbox.context
    const [x, y] = this.cell.peek()
    const [dx, dy] = OFFSET[this.facing.peek()]
    const lean = material.peek() === 'thin' ? 0.45 : 0
    const at: Point = [x + 0.5 + dx * lean, y + 0.5 + dy * lean]
    this.moved.value = [x, y]
    this.isShown.value = true
    this.toolbox.hover.value = at
    viewport.reveal([x, y])
    return at
  }
}
