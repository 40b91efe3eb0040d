import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals'
import { DEFAULT_GENERATOR, type GeneratorName, isPerfect } from '../../../common/generate/names.ts'
import type { ShapeName } from '../../../common/generate/shape/named.ts'
import { namedShape } from '../../../common/generate/shape/named.ts'
import {
  frameCovering,
  frameSuiting,
  type Silhouette,
} from '../../../common/generate/shape/silhouette.ts'
import { shapeOfWord } from '../../../common/generate/shape/word.ts'
import { MazeError } from '../../../common/maze/error.ts'
import type { Size } from '../../../common/maze/geometry.ts'
import { type Frame, fitFrame, type GridName, gridOf } from '../../../common/maze/grid/list.ts'
import type { Maze, MazeKind } from '../../../common/maze/maze.ts'
import { isMasked } from '../../../common/maze/maze.ts'
import { attempt } from '../../../common/outcome.ts'

export type Pattern = GeneratorName | 'blank'
/** `same` is the shape of the room's maze, which may have been cut out with the brush. */
export type ShapeChoice = 'none' | 'same' | 'word' | 'picture' | ShapeName

/** Looking for a shape takes a pass over the maze at each edit. */
const MOST_WATCHED_CELLS = 512 * 512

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

  /** Off squares, corridors need thin walls. */
  readonly offersKinds = computed(() => {
    const pattern = this.pattern.value
    return this.grid.value === 'square' || pattern === 'blank' || !isPerfect(pattern)
  })

  constructor(maze: ReadonlySignal<Maze>) {
    const frame = computed(() => `${maze.value.grid} ${maze.value.width} ${maze.value.height}`)
    const kind = computed(() => maze.value.kind)
    frame.subscribe(() => this.setFrame(maze.peek()))
    // Whoever has cut a shape out means to generate into it.
    computed(() => maze.value.cells.length <= MOST_WATCHED_CELLS && isMasked(maze.value)).subscribe(
      (hasShape) => {
        if (this.shape.peek() === (hasShape ? 'none' : 'same'))
          this.shape.value = hasShape ? 'same' : 'none'
      },
    )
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
    this.setFrame(frameCovering(grid, gridOf(fitFrame(this.frame)).extent))
    if (grid !== 'square') this.kind.value = 'thin'
    this.suitShape()
  }

  chooseShape(shape: ShapeChoice): void {
    this.shape.value = shape
    // Blocks take twice the cells to show the same shape.
    if (shape !== 'none' && shape !== 'same') this.kind.value = 'thin'
    this.suitShape()
  }

  typeWord(word: string): void {
    this.word.value = word
    this.suitShape()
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

  /** Sets a size at which the shape can be made out. The user may then type another. */
  private suitShape(): void {
    const outcome = attempt(() => this.silhouette)
    const shape = 'value' in outcome ? outcome.value : undefined
    if (shape && shape !== 'same')
      this.setFrame(frameSuiting(shape, { grid: this.grid.peek(), kind: this.madeKind }))
  }

  private setFrame({ grid, width, height }: Frame): void {
    batch(() => {
      this.grid.value = grid
      this.width.value = String(width)
      this.height.value = String(height)
    })
  }
}
