import { signal } from '@preact/signals'
import { type PackedMaze, packMaze } from '../../../common/document/change.ts'
import { cellInk } from '../../../common/document/ink.ts'
import { paintArea } from '../../../common/document/paint.ts'
import type { GenerateOptions } from '../../../common/generate/generate.ts'
import { DEFAULT_GENERATOR, randomSeed } from '../../../common/generate/names.ts'
import { FLOOR } from '../../../common/maze/cell.ts'
import { type Size, sameSize, wholeArea } from '../../../common/maze/geometry.ts'
import { blankMaze, checkSize, type MazeKind } from '../../../common/maze/maze.ts'
import { unwrap } from '../../../common/outcome.ts'
import { counted } from '../../../common/words.ts'
import { replaceMaze } from '../../editor/commands.ts'
import type { Editor } from '../../editor/editor.ts'
import { LazyWorker } from '../../workers/lazy-worker.ts'
import type { MakerApi } from './maker.worker.ts'
import workerUrl from './maker.worker.ts?worker&url'
import { wallsOnOldBorder } from './old-border.ts'
import { Recipe } from './recipe.ts'

/** A change that takes away what others may be drawing. */
interface Upheaval {
  readonly title: string
  readonly effect: string
  readonly confirm: string
}

const REPLACE: Upheaval = {
  title: 'A new maze for everyone?',
  effect: 'It replaces this one',
  confirm: 'Replace the maze',
}
const CLEAR: Upheaval = {
  title: 'Clear the maze for everyone?',
  effect: 'It removes every wall and cost',
  confirm: 'Clear the maze',
}
const CROP: Upheaval = {
  title: 'A smaller maze for everyone?',
  effect: 'It cuts off part of the maze',
  confirm: 'Crop the maze',
}

/** Changes the whole maze. Each command is one undo step. */
export class Maker {
  readonly recipe: Recipe
  readonly isBusy = signal(false)
  /** That of the maze that this page last generated. */
  readonly lastSeed = signal<number | null>(null)
  private readonly worker: LazyWorker<MakerApi>

  constructor(private readonly editor: Editor) {
    this.worker = new LazyWorker(editor.lifetime.signal, workerUrl)
    this.recipe = new Recipe(editor.shared.maze)
  }

  /** Makes the maze that the recipe describes. It asks first if others are here. */
  async create(): Promise<void> {
    const { pattern, kind, size, seed, loops } = this.recipe
    checkSize(size)
    if (!(await this.askInCompany(REPLACE))) return
    if (pattern.value === 'blank') return this.startBlank(kind.value, size)
    await this.generate({
      ...size,
      algorithm: pattern.value,
      kind: kind.value,
      loops: Number(loops.value) / 100,
      seed: seed.value === '' ? randomSeed() : Number(seed.value),
    })
  }

  /** Makes a random maze of the present one's size and kind. It asks first if others are here. */
  async makeAnother(): Promise<void> {
    const { shared, notices } = this.editor
    if (this.isBusy.peek() || !(await this.askInCompany(REPLACE))) return
    const { width, height, kind } = shared.maze.peek()
    const pattern = this.recipe.pattern.peek()
    const algorithm = pattern === 'blank' ? DEFAULT_GENERATOR : pattern
    const making = this.generate({ width, height, kind, algorithm, seed: randomSeed() })
    if (await notices.whileWaiting('Making a maze…', making))
      notices.hint('Undo brings the last maze back.')
  }

  startBlank(kind: MazeKind, { width, height }: Size): void {
    this.replace(packMaze(blankMaze(kind, width, height)))
  }

  /** Resolves with whether the room has the new maze. */
  async generate(options: GenerateOptions): Promise<boolean> {
    const current = this.editor.shared.maze.peek()
    this.isBusy.value = true
    try {
      const maze = unwrap(await this.worker.call((api) => api.generate(options, current)))
      const isMade = this.replace(maze)
      if (isMade) this.lastSeed.value = options.seed
      return isMade
    } finally {
      this.isBusy.value = false
    }
  }

  async convert(kind: MazeKind): Promise<void> {
    const before = this.editor.shared.maze.peek()
    const after = unwrap(await this.worker.call((api) => api.convert(before, kind)))
    if (!this.replace(after) || !sameSize(before, after)) return
    this.editor.notices.hint(
      'Its corridors and markers do not lie on a regular grid, so its blocks were outlined.',
    )
  }

  cancel(): void {
    this.worker.stop()
  }

  resize({ width, height }: Size): void {
    checkSize({ width, height })
    const maze = this.editor.shared.maze.peek()
    if (sameSize(maze, { width, height }))
      this.editor.notices.hint('The maze has that size already.')
    else
      this.editor.edit({ type: 'resize', width, height }, wallsOnOldBorder(maze, { width, height }))
  }

  /** Removes every wall and cost. The markers stay. */
  clear(): void {
    this.editor.edit(paintArea(wholeArea(this.editor.shared.maze.peek()), cellInk(FLOOR)))
  }

  removeTeleporter(): void {
    this.editor.edit({ type: 'remove-teleporter' })
  }

  /** Asks first if others are here and cells would be cut off. */
  async offerToResize(size: Size): Promise<void> {
    checkSize(size)
    const { width, height } = this.editor.shared.maze.peek()
    const crops = size.width < width || size.height < height
    if (!crops || (await this.askInCompany(CROP))) this.resize(size)
  }

  async offerToClear(): Promise<void> {
    if (await this.askInCompany(CLEAR)) this.clear()
  }

  private async askInCompany({ title, effect, confirm }: Upheaval): Promise<boolean> {
    const company = this.editor.others.peek().length
    if (company === 0) return true
    const text = `${effect} for you and ${counted(company, 'other')} here, with whatever is being drawn. Undo brings it back.`
    return await this.editor.notices.ask({ title, text, confirm })
  }

  private replace(maze: PackedMaze): boolean {
    return replaceMaze(this.editor, { ...maze, title: '' })
  }
}

const makers = new WeakMap<Editor, Maker>()

/** An editor's one maker. It is made on first use, since its code is not in the first load. */
export function makerOf(editor: Editor): Maker {
  const maker = makers.get(editor) ?? editor.lifetime.capture(() => new Maker(editor))
  makers.set(editor, maker)
  return maker
}
