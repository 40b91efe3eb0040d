import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals'
import {
  DEFAULT_GENERATOR,
  type GeneratorName,
  needsThinWalls,
} from '../../../common/generate/names.ts'
import { namedShape, type ShapeName } from '../../../common/generate/shape/named.ts'
import {
  frameCovering,
  frameSuiting,
  type Silhouette,
} from '../../../common/generate/shape/silhouette.ts'
import { shapeOfWord } from '../../../common/generate/shape/word.ts'
import { MazeError } from '../../../common/maze/error.ts'
import { fitFrame, frameKey } from '../../../common/maze/frame.ts'
import type { Size } from '../../../common/maze/geometry.ts'
import { type Frame, type GridName, gridOf } from '../../../common/maze/grid/list.ts'
import { isCutOut, type Maze, type MazeKind } from '../../../common/maze/maze.ts'
import { attempt } from '../../../common/outcome.ts'

export type Pattern = GeneratorName | 'blank'
/** `same` is the shape of the room's maze, which may have been cut out with the brush. */
export type ShapeChoice = 'none' | 'same' | 'word' | 'picture' | ShapeName

/** The Maze tab's fields, as typed. The grid, size and kind follow the room's maze whenever those change. */
export class Recipe {
  readonly grid = signal<GridName>('square')
  readonly width = signal('')
  readonly height = signal('')
  readonly kind = signal<MazeKind>('block')
  readonly pattern = signal<Pattern>(DEFAULT_GENERATOR)
  readonly shape = signal<ShapeChoice>('none')
  readonly word = signal('')
  readonly picture = signal<{ name: string; shape: Silhouette } | null>(null)
  /** In percent. */
  readonly loops = signal('0')
  /** Empty for a random one. */
  readonly seed = signal('')

  readonly offersKinds = computed(() => {
    const pattern = this.pattern.value
    return pattern === 'blank' || !needsThinWalls(this.grid.value, pattern)
  })

  /** The last that was filled in for the user. Any other in the fields was typed. */
  private suggested = ''

  constructor(
    private readonly maze: ReadonlySignal<Maze>,
    isShown: () => boolean,
  ) {
    const frame = computed(() => frameKey(maze.value))
    const kind = computed(() => maze.value.kind)
    frame.subscribe(() => this.setFrame(maze.peek()))
    // Looking takes a pass over the maze at each edit, so it waits until the fields show.
    const hasShape = computed(() => (isShown() ? isCutOut(maze.value) : null))
    let hadShape = false
    hasShape.subscribe((has) => {
      if (has === null || has === hadShape) return
      hadShape = has
      // Whoever has cut a shape out means to generate into it.
      if (this.shape.peek() === (has ? 'none' : 'same')) this.shape.value = has ? 'same' : 'none'
    })
    effect(() => {
      this.kind.value = kind.value
    })
  }

  get size(): Size {
    return { width: Number(this.width.value), height: Number(this.height.value) }
  }

  get frame(): Frame {
    return { grid: this.grid.value, ...this.size }
  }

  get madeKind(): MazeKind {
    return this.offersKinds.value ? this.kind.value : 'thin'
  }

  /** The size changes with it, so that the maze stays about as large. */
  chooseGrid(grid: GridName): void {
    const maze = this.maze.peek()
    const isBack = grid === maze.grid && !this.isSizeTyped
    this.setFrame(isBack ? maze : frameCovering(grid, gridOf(fitFrame(this.frame)).extent))
    this.kind.value = grid === maze.grid ? maze.kind : 'thin'
    this.chooseShape(this.shape.peek())
  }

  chooseShape(shape: ShapeChoice): void {
    this.shape.value = shape
    // Blocks take twice the cells to show the same shape.
    if (shape !== 'none' && shape !== 'same') this.kind.value = 'thin'
    this.suitShape()
  }

  typeWord(word: string): void {
    this.word.value = word
    if (!this.isSizeTyped) this.suitShape()
  }

  choosePicture(name: string, shape: Silhouette): void {
    this.picture.value = { name, shape }
    this.suitShape()
  }

  /** Throws a `MazeError` if the shape lacks its word or its picture. */
  get silhouette(): Silhouette | 'same' | undefined {
    const shape = this.shape.peek()
    if (shape === 'none') return undefined
    if (shape === 'same') return shape
    if (shape === 'word') return shapeOfWord(this.word.peek())
    if (shape !== 'picture') return namedShape(shape)
    const picture = this.picture.peek()
    if (picture) return picture.shape
    throw new MazeError('Choose a picture for the shape first.')
  }

  private get isSizeTyped(): boolean {
    return frameKey(this.frame) !== this.suggested
  }

  /** Sets a size at which the shape can be made out. The user may then type another. */
  private suitShape(): void {
    const outcome = attempt(() => this.silhouette)
    const shape = 'value' in outcome ? outcome.value : undefined
    if (shape && shape !== 'same')
      this.setFrame(frameSuiting(shape, { grid: this.grid.peek(), kind: this.madeKind }))
  }

  private setFrame({ grid, width, height }: Frame): void {
    this.suggested = frameKey({ grid, width, height })
    batch(() => {
      this.grid.value = grid
      this.width.value = String(width)
      this.height.value = String(height)
    })
  }
}
