import type { Scores } from './snapshot.ts'
import type { Tree } from './tree.ts'

/** A tree as it stood after so many steps of its own. */
export interface TreeState {
  readonly tree: Tree
  readonly step: number
}

/** Trees take turns, so each has had its share of a search's steps. */
export function statesAt(trees: readonly Tree[], step: number): TreeState[] {
  return trees.map((tree, turn) => ({
    tree,
    step: Math.ceil(Math.max(0, step - turn) / trees.length),
  }))
}

/** The scores of a cell that had been found by then. */
export function scoresAt({ tree, step }: TreeState, cell: number): Scores<number> {
  const g = tree.strategy.counts ? tree.costBy(cell, tree.linkAt(cell, step)) : null
  const h = tree.strategy.estimate?.(cell) ?? null
  return { g, h, f: g === null || h === null ? null : g + h }
}
