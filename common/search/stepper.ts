import type { Maze } from '../maze/maze.ts'
import type { HeuristicName, SearchName } from './names.ts'
import { narrateBeginning, narrateStep } from './narrate.ts'
import { judgeSearch, runSearch } from './run.ts'
import { sampleArea } from './sample.ts'
import { MAX_QUEUE_SHOWN, type ShownQueue, type Snapshot, type VisibleArea } from './snapshot.ts'
import { scoresAt, statesAt, type Tree, type TreeState } from './tree.ts'

/** Runs a search once, then shows any of its steps. The maze must not change meanwhile. */
export class Stepper {
  /** The last step, which is the count of cells expanded. */
  readonly length: number
  private readonly trees: readonly Tree[]
  private readonly result: Snapshot['result']

  constructor(
    private readonly maze: Maze,
    private readonly name: SearchName,
    heuristic?: HeuristicName,
  ) {
    const { trees, route, expanded } = runSearch(maze, name, heuristic)
    for (const tree of trees) tree.close()
    this.length = expanded
    this.trees = trees
    this.result = { route, ...judgeSearch(maze, name, route, heuristic) }
  }

  /** The step is clamped to the search and the area to the maze. */
  snapshot(wanted: number, area: VisibleArea): Snapshot {
    const step = Math.max(0, Math.min(this.length, Math.floor(wanted)))
    const states = statesAt(this.trees, step)
    const current = this.cellOf(step)
    return {
      step,
      current,
      next: this.cellOf(step + 1),
      sentence:
        current === null
          ? narrateBeginning(this.maze, this.name, this.trees)
          : narrateStep(this.name, this.moverOf(step), current, states.length === 1),
      samples: sampleArea(this.maze, states, area),
      queues: states.map(showQueue),
      result: step === this.length ? this.result : null,
    }
  }

  /** The tree that took a step, just after it. */
  private moverOf(step: number): TreeState {
    return statesAt(this.trees, step)[(step - 1) % this.trees.length]
  }

  /** The cell that a step expands, or null if there is no such step. */
  cellOf(step: number): number | null {
    if (step < 1 || step > this.length) return null
    const mover = this.moverOf(step)
    return mover.tree.waitingAt(mover.step - 1, 1)[0]
  }
}

function showQueue(state: TreeState): ShownQueue {
  const { tree, step } = state
  const cells = tree.waitingAt(step, MAX_QUEUE_SHOWN)
  const first = cells.map((cell) => ({ cell, ...scoresAt(state, cell) }))
  return { side: tree.graph.side, size: tree.sizeAt(step), first }
}
