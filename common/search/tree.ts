import { addCosts } from '../maze/cost.ts'
import { NOWHERE } from '../maze/moves.ts'
import type { Costs } from '../solve/costs.ts'
import type { Frontier } from './frontier.ts'
import { FrontierLog } from './frontier-log.ts'
import { type Graph, LINK_BITS, ROOT } from './graph.ts'
import type { Estimate } from './heuristic.ts'
import type { Scores } from './snapshot.ts'

/** What `linkAt` gives for a cell that the search had not found. */
export const UNSEEN = -2
/** Later than every step. */
const END = 2 ** 30 - 1
const LINK_MASK = (1 << LINK_BITS) - 1

/** All that tells one way of growing a search tree from another. */
export interface Strategy {
  readonly frontier: Frontier
  /** What g adds up, in a search that has a g. */
  readonly counts?: 'steps' | 'cost'
  /** h, in a search that has one. */
  readonly estimate?: Estimate
  /** Among equals the least h is first: on open floor nearly every cell ties on f. */
  readonly priority?: (g: number, h: number) => number
  /** Which way a waiting cell keeps when it is found again. */
  readonly keeps: 'first' | 'cheapest' | 'latest'
}

/**
 * A search from one end, which can say afterwards how it stood at any step.
 *
 * It keeps the step at which each cell was expanded and every link that a cell has had. A link is
 * made when its parent is expanded, so those two give the whole past. A cell that gets a new link
 * is pushed again, and its older entry is dropped when it comes up.
 *
 * Zero means "nothing yet" in each array, so memory that the search never touches costs nothing.
 */
export class Tree {
  /** g plus 1. */
  private readonly costs: Costs
  private readonly expandedAt: Int32Array
  /** A bit for each link. */
  private readonly links: Uint8Array | Int32Array
  /** The cells waiting after each step. */
  private readonly sizes: Int32Array
  private readonly log = new FrontierLog()
  private size = 0
  private current = NOWHERE

  constructor(
    readonly graph: Graph,
    readonly strategy: Strategy,
    private readonly onLink?: (cell: number) => void,
  ) {
    const count = graph.maze.cells.length
    this.costs = new (graph.maze.moves === 8 ? Float64Array : Int32Array)(count)
    this.expandedAt = new Int32Array(count)
    this.links = new (graph.linkLimit > 8 ? Int32Array : Uint8Array)(count)
    this.sizes = new Int32Array(count + 1)
    for (const root of graph.roots) this.push(root, 0, 0)
    this.sizes[0] = this.size
  }

  /** The cell to expand next, or `NOWHERE` if none waits. */
  peek(): number {
    const { frontier } = this.strategy
    while (frontier.size > 0) {
      const cell = frontier.peek() >> LINK_BITS
      if (this.expandedAt[cell] === 0) return cell
      this.serve()
    }
    return NOWHERE
  }

  /** Takes the cell that `peek` gave, as this tree's step number `step`. A dead end leads nowhere. */
  expand(cell: number, step: number, deadEnd = false): void {
    this.expandedAt[cell] = step
    this.serve()
    this.size--
    this.current = cell
    if (!deadEnd) this.offerLinks(cell)
    this.sizes[step] = this.size
  }

  /** Ends the search. The entries that still wait get their places in the log. */
  close(): void {
    while (this.strategy.frontier.size > 0) this.serve()
  }

  /** The cell's g by its latest link, or infinity if it has not been found. */
  costOf(cell: number): number {
    return this.costs[cell] === 0 ? Number.POSITIVE_INFINITY : addCosts(this.costs[cell], -1)
  }

  /** The cell's g by one of its links. */
  costBy(cell: number, link: number): number {
    if (link === ROOT) return 0
    const price = this.strategy.counts === 'cost' ? this.graph.price(cell, link) : 1
    return addCosts(this.costOf(this.graph.parent(cell, link)), price)
  }

  /** The link that a cell had after a step, or `ROOT` or `UNSEEN`. */
  linkAt(cell: number, step: number): number {
    let bits = this.links[cell]
    if (bits === 0) return this.costs[cell] === 0 ? UNSEEN : ROOT
    let latest = UNSEEN
    let latestStep = 0
    for (; bits !== 0; bits &= bits - 1) {
      const link = 31 - Math.clz32(bits & -bits)
      const madeAt = this.expandedAt[this.graph.parent(cell, link)]
      if (madeAt > step || madeAt < latestStep) continue
      latest = link
      latestStep = madeAt
    }
    return latest
  }

  isVisitedAt(cell: number, step: number): boolean {
    return this.expandedAt[cell] !== 0 && this.expandedAt[cell] <= step
  }

  sizeAt(step: number): number {
    return this.sizes[step]
  }

  /** The first cells that were waiting after a step, in order. The tree must be closed. */
  waitingAt(step: number, limit: number): number[] {
    const isWaiting = (entry: number): boolean => {
      const cell = entry >> LINK_BITS
      if (this.isVisitedAt(cell, step)) return false
      const link = this.linkAt(cell, step)
      return link === ROOT || link === (entry & LINK_MASK)
    }
    const entries = this.log.first(Math.min(limit, this.sizes[step]), step, isWaiting)
    return entries.map((entry) => entry >> LINK_BITS)
  }

  /** From a cell back to its root, with all the cells that its links pass. */
  trace(cell: number): number[] {
    const cells = [cell]
    for (let here = cell, link = this.linkAt(here, END); link !== ROOT; ) {
      cells.push(...this.graph.between(here, link))
      here = this.graph.parent(here, link)
      cells.push(here)
      link = this.linkAt(here, END)
    }
    return cells
  }

  private offerLinks(cell: number): void {
    const arrival = this.linkAt(cell, END)
    if (this.strategy.keeps !== 'latest') {
      this.graph.forEachLink(cell, arrival, this.offer)
      return
    }
    // The last one pushed is served first, so pushing anticlockwise tries right first.
    const found: number[] = []
    this.graph.forEachLink(cell, arrival, (next, link) => found.push(next, link))
    for (let at = found.length - 2; at >= 0; at -= 2) this.offer(found[at], found[at + 1])
  }

  private readonly offer = (cell: number, link: number): void => {
    if (this.expandedAt[cell] !== 0) return
    const cost = this.costBy(cell, link)
    if (this.costs[cell] !== 0) {
      const { keeps } = this.strategy
      if (keeps === 'first' || (keeps === 'cheapest' && cost >= this.costOf(cell))) return
      // Beside T and L, one cell can link twice to another. Steps could not tell those two apart.
      const old = this.linkAt(cell, END)
      if (this.graph.parent(cell, old) === this.current) this.links[cell] &= ~(1 << old)
    }
    this.links[cell] |= 1 << link
    this.graph.keep(cell, link)
    this.push(cell, link, cost)
    this.onLink?.(cell)
  }

  private push(cell: number, link: number, cost: number): void {
    const { frontier, priority, estimate } = this.strategy
    if (this.costs[cell] === 0) this.size++
    this.costs[cell] = cost + 1
    const rest = estimate?.(cell) ?? 0
    frontier.push((cell << LINK_BITS) | link, priority?.(cost, rest) ?? 0, rest)
  }

  private serve(): void {
    const entry = this.strategy.frontier.pop()
    const cell = entry >> LINK_BITS
    const isRoot = this.links[cell] === 0
    const from = isRoot ? 0 : this.expandedAt[this.graph.parent(cell, entry & LINK_MASK)]
    this.log.add(entry, from, this.expandedAt[cell] || END)
  }
}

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
  return { g, h, f: g === null || h === null ? null : addCosts(g, h) }
}
