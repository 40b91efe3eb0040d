import { type PackedMaze, packMaze } from '../../../common/document/change.ts'
import { cellInk } from '../../../common/document/ink.ts'
import { paintArea } from '../../../common/document/paint.ts'
import type { GenerateOptions } from '../../../common/generate/generate.ts'
import { FLOOR } from '../../../common/maze/cell.ts'
import { type Size, sameSize, wholeArea } from '../../../common/maze/geometry.ts'
import { blankMaze, checkSize, type MazeKind } from '../../../common/maze/maze.ts'
import { unwrap } from '../../../common/outcome.ts'
import { replaceMaze } from '../../editor/commands.ts'
import type { Editor } from '../../editor/editor.ts'
import { stateContext } from '../../widgets/state-context.tsx'
import { LazyWorker } from '../../workers/lazy-worker.ts'
import type { MakerApi } from './maker.worker.ts'
import workerUrl from './maker.worker.ts?worker&url'

/** Changes the whole maze. Each command is one undo step. */
export class Maker {
  private readonly worker: LazyWorker<MakerApi>

  constructor(private readonly editor: Editor) {
    this.worker = new LazyWorker(editor.lifetime.signal, workerUrl)
  }

  startBlank(kind: MazeKind, { width, height }: Size): void {
    this.replace(packMaze(blankMaze(kind, width, height)))
  }

  /** Resolves with whether the room has the new maze. */
  async generate(options: GenerateOptions): Promise<boolean> {
    const current = this.editor.shared.maze.peek()
    return this.replace(unwrap(await this.worker.call((api) => api.generate(options, current))))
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
    if (!sameSize(this.editor.shared.maze.peek(), { width, height }))
      this.editor.edit({ type: 'resize', width, height })
  }

  /** Removes every wall and cost. The markers stay. */
  clear(): void {
    this.editor.edit(paintArea(wholeArea(this.editor.shared.maze.peek()), cellInk(FLOOR)))
  }

  removeTeleporter(): void {
    this.editor.edit({ type: 'remove-teleporter' })
  }

  private replace(maze: PackedMaze): boolean {
    return replaceMaze(this.editor, { ...maze, title: '' })
  }
}

export const [useMaker, withMaker] = stateContext<Maker>()
