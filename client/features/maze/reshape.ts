import { type PackedMaze, packMaze } from '../../../common/document/change.ts'
import { cellInk } from '../../../common/document/ink.ts'
import { paintArea } from '../../../common/document/paint.ts'
import type { GenerateOptions } from '../../../common/generate/generate.ts'
import { FLOOR } from '../../../common/maze/cell.ts'
import { type Size, sameSize, wholeArea } from '../../../common/maze/geometry.ts'
import { blankMaze, checkSize, type MazeKind } from '../../../common/maze/maze.ts'
import { unwrap } from '../../../common/outcome.ts'
import type { SharedMaze } from '../../../common/session/shared-maze.ts'
import { LazyWorker } from '../../workers/lazy-worker.ts'
import type { MakerApi } from './maker.worker.ts'

// Commands that change the whole maze. Each is one undo step.

const maker = new LazyWorker<MakerApi>(
  () => new Worker(new URL('./maker.worker.ts', import.meta.url), { type: 'module' }),
)

function replace(shared: SharedMaze, maze: PackedMaze): void {
  shared.edit({ type: 'replace', maze: { ...maze, title: shared.maze.peek().title } })
}

export function startBlank(shared: SharedMaze, kind: MazeKind, { width, height }: Size): void {
  replace(shared, packMaze(blankMaze(kind, width, height)))
}

export async function generate(shared: SharedMaze, options: GenerateOptions): Promise<void> {
  replace(shared, unwrap(await maker.call((api) => api.generate(options, shared.maze.peek()))))
}

export function cancelGenerating(): void {
  maker.stop()
}

export async function convert(shared: SharedMaze, kind: MazeKind): Promise<void> {
  replace(shared, unwrap(await maker.call((api) => api.convert(shared.maze.peek(), kind))))
}

export function resize(shared: SharedMaze, { width, height }: Size): void {
  checkSize({ width, height })
  if (!sameSize(shared.maze.peek(), { width, height }))
    shared.edit({ type: 'resize', width, height })
}

/** Removes every wall and cost. The markers stay. */
export function clear(shared: SharedMaze): void {
  shared.edit(paintArea(wholeArea(shared.maze.peek()), cellInk(FLOOR)))
}
