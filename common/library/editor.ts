import { applyChange } from '../document/apply.ts'
import type { Change } from '../document/change.ts'
import { copyMaze, type Maze as Model } from '../maze/maze.ts'
import { RevisionLog } from '../session/revisions.ts'
import { type ChangingMaze, Editable } from './editable.ts'
import { type Maze, modelOf } from './maze.ts'

/** A copy of a maze that can be edited, under the page's rules. Each edit returns the editor. */
export class MazeEditor extends Editable<MazeEditor> {
  readonly #revisions = new RevisionLog()
  #model: Model

  constructor(maze: Maze) {
    super()
    this.#model = copyMaze(modelOf(maze))
    this.#revisions.note(this.#model, [])
  }

  protected get current(): ChangingMaze {
    return { maze: this.#model, revisions: this.#revisions }
  }

  protected apply(make: (maze: Model) => Change | null): MazeEditor {
    const change = make(this.#model)
    if (!change) return this
    const { after, area } = applyChange(this.#model, change)
    this.#model = after
    this.#revisions.note(after, area ? [area] : [])
    return this
  }
}
