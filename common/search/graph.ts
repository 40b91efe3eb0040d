import { gridOf } from '../maze/grid/list.ts'
import { isSolid, type Maze } from '../maze/maze.ts'
import {
  activeTeleporter,
  costOfMove,
  countWays,
  forEachMove,
  MOST_WAYS,
  moveBy,
  NOWHERE,
  wayBetween,
} from '../maze/moves.ts'
import { Side } from './snapshot.ts'

// A link is how a search came to a cell: twice the way that leads back from it, plus 1 if the search
// came through the teleporter. Then it is the way back from T, or on the goals' side the way to T.
export const LINK_BITS = 5
/** Links from here on are a subclass's own. */
export const OWN_LINKS = 2 * MOST_WAYS
/** The start, or a goal in a search from the goals, was reached by no link. */
export const ROOT = -1

export function isJump(link: number): boolean {
  return link !== ROOT && link < OWN_LINKS && (link & 1) !== 0
}

export type LinkVisitor = (next: number, link: number) => void

/**
 * A maze as a search from one of its ends sees it. Nobody stands on T, so T is not a node: the move
 * into it and the jump are one link. That keeps the free jump from upsetting breadth-first order.
 */
export class Graph {
  readonly roots: readonly number[]
  readonly teleporter: number
  private readonly landing: number
  /** In a square maze, from a cell to the next by each way. */
  protected readonly offsets: readonly number[] | null

  constructor(
    readonly maze: Maze,
    readonly side: Side,
  ) {
    const pair = activeTeleporter(maze)
    this.teleporter = pair?.from ?? NOWHERE
    this.landing = pair?.to ?? NOWHERE
    const { width } = maze
    const half = maze.moves === 8 ? [1, width + 1, width, width - 1] : [1, width]
    this.offsets = maze.grid === 'square' ? [...half, ...half.map((offset) => -offset)] : null
    const start = maze.start === this.teleporter ? this.landing : maze.start
    this.roots = (side === Side.Start ? [start] : maze.goals).filter((end) => !isSolid(maze, end))
  }

  /** Above every link. */
  get linkLimit(): number {
    return 2 * (this.offsets?.length ?? MOST_WAYS)
  }

  /** Clockwise. `_arrival` is the link that the cell itself was reached by. */
  forEachLink(cell: number, _arrival: number, visit: LinkVisitor): void {
    const { maze, teleporter, landing, side } = this
    if (side === Side.Goal && cell === landing) {
      this.forEachLinkOfLanding(visit)
      return
    }
    forEachMove(maze, cell, (next, way) => {
      if (next !== teleporter) visit(next, this.linkBack(cell, next, way))
      else if (side === Side.Start) visit(landing, this.linkBack(cell, next, way) + 1)
    })
  }

  parent(cell: number, link: number): number {
    if (isJump(link) && this.side === Side.Goal) return this.landing
    const from = isJump(link) ? this.teleporter : cell
    const way = link >> 1
    return this.offsets ? from + this.offsets[way] : gridOf(this.maze).neighbour(from, way)
  }

  /** What the walker pays for the link. A search from the goals meets each move from its far end. */
  price(cell: number, link: number): number {
    const entered = this.side === Side.Start ? cell : this.parent(cell, link)
    return costOfMove(this.maze, isJump(link) ? this.teleporter : entered, link >> 1)
  }

  /** The cells that the link passes between a cell and its parent, from the cell backwards. */
  between(_cell: number, link: number): number[] {
    return isJump(link) ? [this.teleporter] : []
  }

  /** Hears that a cell has taken a link that it was offered. */
  keep(_cell: number, _link: number): void {}

  /** Seen from the goals, L also leads to the cells round T. Each way of L comes before that of T. */
  private forEachLinkOfLanding(visit: LinkVisitor): void {
    const { maze, teleporter, landing } = this
    for (let way = 0; way < MOST_WAYS; way++) {
      for (const from of [landing, teleporter]) {
        const next = way < countWays(maze, from) ? moveBy(maze, from, way) : NOWHERE
        if (next === NOWHERE || next === teleporter) continue
        visit(next, this.linkBack(from, next, way) + Number(from === teleporter))
      }
    }
  }

  private linkBack(from: number, to: number, way: number): number {
    const ways = this.offsets?.length
    return 2 * (ways ? (way + ways / 2) % ways : wayBetween(this.maze, to, from))
  }
}
