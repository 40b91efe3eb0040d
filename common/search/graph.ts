import { CLOCKWISE } from '../maze/direction.ts'
import { isSolid, type Maze, terrainAt } from '../maze/maze.ts'
import { activeTeleporter, move, NOWHERE } from '../maze/moves.ts'
import { Parent, Side } from './snapshot.ts'

// A link is how a search came to a cell. Its low two bits are the direction in which the search
// moved, as a place in `CLOCKWISE`.
const TURN = 0b011
const JUMP = 0b100
export const LINK_BITS = 3
/** The start, or a goal in a search from the goals, was reached by no link. */
export const ROOT = -1

const BEHIND = [Parent.Left, Parent.Up, Parent.Right, Parent.Down]

export function isJump(link: number): boolean {
  return link !== ROOT && (link & JUMP) !== 0
}

export function parentCode(link: number): number {
  if (link === ROOT) return Parent.None
  return isJump(link) ? Parent.Jump : BEHIND[link]
}

/**
 * A maze as a search from one of its ends sees it. Nobody stands on T, so T is not a node: the move
 * into it and the jump are one link. That keeps the free jump from upsetting breadth-first order.
 */
export class Graph {
  readonly roots: readonly number[]
  readonly teleporter: number
  private readonly landing: number
  private readonly offsets: readonly number[]

  constructor(
    readonly maze: Maze,
    readonly side: Side,
  ) {
    const pair = activeTeleporter(maze)
    this.teleporter = pair?.from ?? NOWHERE
    this.landing = pair?.to ?? NOWHERE
    this.offsets = [1, maze.width, -1, -maze.width]
    const start = maze.start === this.teleporter ? this.landing : maze.start
    this.roots = (side === Side.Start ? [start] : maze.goals).filter((end) => !isSolid(maze, end))
  }

  forEachLink(cell: number, clockwise: boolean, visit: (next: number, link: number) => void): void {
    const { maze, teleporter, landing, side } = this
    for (let i = 0; i <= TURN; i++) {
      const turn = clockwise ? i : TURN - i
      const next = move(maze, cell, CLOCKWISE[turn])
      if (next !== NOWHERE) {
        if (next !== teleporter) visit(next, turn)
        else if (side === Side.Start) visit(landing, JUMP | turn)
      }
      if (side === Side.Goal && cell === landing) {
        const beside = move(maze, teleporter, CLOCKWISE[turn])
        if (beside !== NOWHERE) visit(beside, JUMP | turn)
      }
    }
  }

  parent(cell: number, link: number): number {
    if (!isJump(link)) return cell - this.offsets[link]
    return this.side === Side.Start ? this.teleporter - this.offsets[link & TURN] : this.landing
  }

  /** What the walker pays for the link. A search from the goals meets each move from its far end. */
  price(cell: number, link: number): number {
    if (isJump(link)) return terrainAt(this.maze, this.teleporter)
    return terrainAt(this.maze, this.side === Side.Start ? cell : this.parent(cell, link))
  }
}
