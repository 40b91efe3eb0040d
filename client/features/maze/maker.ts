import { effect, signal } from '@preact/signals'
import type { Remote } from 'comlink'
import { type PackedMaze, packMaze } from '../../../common/document/change.ts'
import { cellInk, NO_INK, wallInk } from '../../../common/document/ink.ts'
import { paintArea } from '../../../common/document/paint.ts'
import { checkFileSize } from '../../../common/formats/limits.ts'
import { MAX_FILM_CELLS } from '../../../common/generate/film.ts'
import type { Blank, GenerateOptions } from '../../../common/generate/generate.ts'
import {
  DEFAULT_GENERATOR,
  GENERATORS,
  type GeneratorName,
  needsThinWalls,
  randomSeed,
} from '../../../common/generate/names.ts'
import { FLOOR, WALL_BELOW_LEFT } from '../../../common/maze/cell.ts'
import { MazeError } from '../../../common/maze/error.ts'
import { checkFrame } from '../../../common/maze/frame.ts'
import { type Size, sameSize, wholeArea } from '../../../common/maze/geometry.ts'
import { type Frame, gridOf } from '../../../common/maze/grid/list.ts'
import type { Maze, MazeKind } from '../../../common/maze/maze.ts'
import { isCutOut } from '../../../common/maze/maze.ts'
import { type Outcome, unwrap } from '../../../common/outcome.ts'
import { counted } from '../../../common/words.ts'
import { replaceMaze } from '../../editor/commands.ts'
import type { Editor } from '../../editor/editor.ts'
import { LazyWorker } from '../../workers/lazy-worker.ts'
import type { MakerApi } from './maker.worker.ts'
import workerUrl from './maker.worker.ts?worker&url'
import { wallsOnOldBorder } from './old-border.ts'
import { modeOf } from './own-mode.ts'
import { Recipe } from './recipe.ts'
import { Screening } from './screening.ts'
import { screeningMode } from './screening-mode.tsx'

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
    this.recipe = new Recipe(editor.shared.maze, () => editor.isShowing('Maze'))
  }

  /** Makes the maze that the recipe describes. It asks first if others are here. */
  async create(): Promise<void> {
    const [blank, pattern] = [this.blank, this.recipe.pattern.value]
    if (!(await this.askInCompany(REPLACE))) return
    if (pattern !== 'blank') await this.generate(this.options(blank, pattern))
    else this.replace(await this.work((api, current) => api.empty(blank, current)))
  }

  /** Plays the recipe's generator at work on this screen, and then offers the room its maze. */
  async play(): Promise<void> {
    const [blank, pattern] = [this.blank, this.recipe.pattern.value]
    if (pattern === 'blank') return
    const { width, height } = gridOf(blank).extent
    if (width * height > MAX_FILM_CELLS)
      throw new MazeError(
        'It is too large to watch. Choose a size of about 100 cells across, or less.',
      )
    const options = this.options(blank, pattern)
    const film = await this.work((api, current) => api.film(options, current))
    const isWanted = await this.show(new Screening(film, GENERATORS[pattern].label))
    if (!isWanted) this.editor.notices.hint('The maze that you were watching was not used.')
    // Others may have come, drawn or changed the moves meanwhile.
    if (!isWanted || !(await this.askInCompany(REPLACE))) return
    const { moves } = film.maze.grid === 'square' ? this.editor.shared.maze.peek() : film.maze
    if (this.replace(packMaze({ ...film.maze, moves }))) this.lastSeed.value = options.seed
  }

  async choosePicture(file: File): Promise<void> {
    checkFileSize(file.size)
    this.recipe.choosePicture(file.name, await this.work((api) => api.shapeIn(file)))
  }

  /** Makes a random maze of the present one's grid, size, shape and kind. It asks first if others are here. */
  async makeAnother(): Promise<void> {
    const { shared, notices } = this.editor
    if (this.isBusy.peek() || !(await this.askInCompany(REPLACE))) return
    const { grid, width, height, kind: present } = shared.maze.peek()
    const pattern = this.recipe.pattern.peek()
    const algorithm = pattern === 'blank' ? DEFAULT_GENERATOR : pattern
    const kind = needsThinWalls(grid, algorithm) ? 'thin' : present
    const making = this.generate({
      grid,
      width,
      height,
      kind,
      algorithm,
      shape: 'same',
      seed: randomSeed(),
    })
    if (await notices.whileWaiting('Making a maze…', making))
      notices.hint('Undo brings the last maze back.')
  }

  /** Resolves with whether the room has the new maze. */
  async generate(options: GenerateOptions): Promise<boolean> {
    const isMade = this.replace(await this.work((api, current) => api.generate(options, current)))
    if (isMade) this.lastSeed.value = options.seed
    return isMade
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

  resize(size: Size): void {
    const maze = this.editor.shared.maze.peek()
    const { width, height } = checkFrame({ grid: maze.grid, ...size })
    const { notices } = this.editor
    if (sameSize(maze, { width, height })) {
      notices.hint('The maze has that size already.')
      return
    }
    const walls = wallsOnOldBorder(maze, { width, height })
    if (this.editor.edit({ type: 'resize', width, height }, walls) && isCutOut(maze))
      notices.hint(
        'Resize crops or extends, and does not scale a shape. For that, undo it and use Create.',
      )
  }

  /** Removes every wall and cost. The markers and the shape stay. */
  clear(): void {
    const maze = this.editor.shared.maze.peek()
    const third = maze.grid === 'hexagon' ? wallInk(WALL_BELOW_LEFT, false) : NO_INK
    this.editor.edit(paintArea(wholeArea(maze), cellInk(FLOOR) | third))
  }

  removeTeleporter(): void {
    this.editor.edit({ type: 'remove-teleporter' })
  }

  /** Asks first if others are here and cells would be cut off. */
  async offerToResize(size: Size): Promise<void> {
    const { grid, width, height } = this.editor.shared.maze.peek()
    const frame = checkFrame({ grid, ...size })
    const crops = frame.width < width || frame.height < height
    if (!crops || (await this.askInCompany(CROP))) this.resize(size)
  }

  async offerToClear(): Promise<void> {
    if (await this.askInCompany(CLEAR)) this.clear()
  }

  /** The recipe's grid and shape. It throws a `MazeError` if they cannot be made. */
  private get blank(): Blank & Frame {
    const { frame, madeKind, silhouette } = this.recipe
    return { ...checkFrame(frame), kind: madeKind, shape: silhouette }
  }

  /** Resolves with whether its maze is wanted. The other tabs are about the room's, so opening one ends it. */
  private async show(screening: Screening): Promise<boolean> {
    const { layout, lifetime, openTab, session } = this.editor
    const mode = modeOf(this.editor)
    mode.value = screeningMode(screening)
    layout.makeRoom()
    lifetime.add(() => screening.end(false))
    const stop = effect(() => {
      if (!session.canEdit.value || (openTab.value?.name ?? 'Maze') !== 'Maze') screening.end(false)
    })
    const isWanted = await screening.ended
    stop()
    mode.value = null
    return isWanted
  }

  private options(blank: Blank, algorithm: GeneratorName): GenerateOptions {
    const { loops, seed } = this.recipe
    const chosen = seed.value === '' ? randomSeed() : Number(seed.value)
    return { ...blank, algorithm, loops: Number(loops.value) / 100, seed: chosen }
  }

  private async work<Made>(
    make: (api: Remote<MakerApi>, current: Maze) => Promise<Outcome<Made>>,
  ): Promise<Made> {
    const current = this.editor.shared.maze.peek()
    this.isBusy.value = true
    try {
      return unwrap(await this.worker.call((api) => make(api, current)))
    } finally {
      this.isBusy.value = false
    }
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
