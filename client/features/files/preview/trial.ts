import { batch, computed, signal } from '@preact/signals'
import type { FormatName } from '../../../../common/formats/names.ts'
import { MazeError } from '../../../../common/maze/error.ts'
import { type Point, pointOf, type Size } from '../../../../common/maze/geometry.ts'
import { isAbort } from '../../../workers/lazy-worker.ts'
import type { Files, Review } from '../files.ts'
import type { Choices, Reading } from '../files.worker.ts'

const PICTURE_TYPE = /^image\/(png|jpeg|gif|bmp)$/

export type End = 'start' | 'goal'

/**
 * A file that is being tried with the user's choices. Each choice reads it afresh, so that the
 * preview is always exactly what would be opened.
 */
export class Trial {
  readonly choices = signal<Choices>({})
  /** The last that succeeded. It outlasts a fault, so that the choice can be taken back. */
  readonly reading = signal<Reading | null>(null)
  /** Why the file cannot be read with the present choices. */
  readonly fault = signal<string | null>(null)
  private readonly readWith = signal<Choices | null>(null)
  /** The reading, if it follows from the present choices. */
  readonly ready = computed(() =>
    this.readWith.value === this.choices.value ? this.reading.value : null,
  )
  readonly file: Blob
  /** Where no grid was found, this side equals the other until it is typed in. */
  private untypedSide: keyof Size | null = null

  constructor(
    private readonly files: Files,
    { file, reading }: Review,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.file = file
    this.reading.value = reading
    if (reading) this.readWith.value = this.choices.peek()
    else void this.tryWith(files.lastChoices)
  }

  get walls(): readonly string[] {
    const symbols = this.reading.value?.guesses.symbols ?? []
    return this.choices.value.walls ?? symbols.flatMap(({ symbol, wall }) => (wall ? symbol : []))
  }

  /** Whether the file is a picture whose grid had to be found, or may be given. */
  get hasGrid(): boolean {
    const reading = this.reading.value
    if (reading) return reading.guesses.grid !== undefined
    return PICTURE_TYPE.test(this.file.type) && (this.choices.value.format ?? 'png') === 'png'
  }

  get cells(): Size | undefined {
    return this.choices.value.cells ?? this.reading.value?.maze
  }

  /** Of several goals, the first. */
  end(end: End): Point | null {
    const { start, goals } = this.choices.value
    const maze = this.reading.value?.maze
    const chosen = end === 'start' ? start : goals?.[0]
    return chosen ?? (maze ? pointOf(maze, end === 'start' ? maze.start : maze.goals[0]) : null)
  }

  toggleWall(symbol: string): void {
    const others = this.walls.filter((wall) => wall !== symbol)
    this.setWalls(others.length < this.walls.length ? others : [...others, symbol])
  }

  setWalls(walls: readonly string[]): void {
    // The walls have a say in the guess of a layer, which must not change under the user.
    const shown = this.reading.peek()?.guesses.layer
    void this.tryWith({ layer: shown && `${shown.read + 1}`, ...this.choices.peek(), walls })
  }

  place(end: End, cell: Point): void {
    const moved = end === 'start' ? { start: cell } : { goals: [cell] }
    void this.tryWith({ ...this.choices.peek(), ...moved })
  }

  /** Drops the chosen ends, which were cells of another grid. */
  setCells(side: keyof Size, count: number): void {
    const { format, walls } = this.choices.peek()
    if (!this.cells) this.untypedSide = side === 'width' ? 'height' : 'width'
    else if (side === this.untypedSide) this.untypedSide = null
    const { width = count, height = count } = (this.untypedSide ? null : this.cells) ?? {}
    void this.tryWith({ format, walls, cells: { width, height, [side]: count } })
  }

  /** Drops the chosen walls, which were tiles of another layer. */
  readLayer(layer: string): void {
    void this.tryWith({ ...this.choices.peek(), walls: undefined, layer })
  }

  /** Drops the other choices, which were about another maze. Without a format, it is detected. */
  readAs(format: FormatName | undefined): void {
    this.reading.value = null
    void this.tryWith({ format })
  }

  private async tryWith(choices: Choices): Promise<void> {
    this.choices.value = choices
    try {
      const reading = await this.files.read(this.file, choices)
      // Only once they work: choices that crash the reader would close every later preview.
      this.files.lastChoices = choices
      batch(() => {
        this.reading.value = reading
        this.readWith.value = choices
        this.fault.value = null
      })
    } catch (error) {
      if (error instanceof MazeError) this.fault.value = error.message
      else if (!isAbort(error)) this.onFailure(error)
    }
  }
}
