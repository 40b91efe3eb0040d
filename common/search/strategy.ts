import type { Frontier } from './frontier.ts'
import type { Estimate } from './heuristic.ts'

/** All that tells one way of growing a search tree from another. */
export interface Strategy {
  readonly frontier: Frontier
  /** What g adds up, in a search that has a g. */
  readonly counts?: 'steps' | 'cost'
  /** h, in a search that has one. */
  readonly estimate?: Estimate
  readonly priority?: (g: number, h: number) => number
  /** Which way a waiting cell keeps when it is found again. */
  readonly keeps: 'first' | 'cheapest' | 'latest'
}
