import { diagonalCost } from '../../maze/cost.ts'
import { octantOf } from '../../maze/direction.ts'
import { pointOf } from '../../maze/geometry.ts'
import type { Maze } from '../../maze/maze.ts'
import { leastSumFirst } from '../astar.ts'
import { Graph, isJump, LINK_BITS, type LinkVisitor, OWN_LINKS, ROOT } from '../graph.ts'
import { type Search, searchFromStart } from '../search.ts'
import { Side } from '../snapshot.ts'
import { ANY_HEADING, JumpScanner } from './scanner.ts'

/** Jump point search: A* over jumps. Off squares there are none, and it is plain A*. */
export const jumpPointSearch: Search = {
  run: (maze, heuristic) =>
    searchFromStart(
      maze.grid === 'square' ? new JumpGraph(maze) : new Graph(maze, Side.Start),
      leastSumFirst(maze, heuristic),
    ),
}

const LAST_LINK = (1 << LINK_BITS) - 1

/** A jump's link is `OWN_LINKS` plus the number of jumps that its cell has taken before it. */
class JumpGraph extends Graph {
  private readonly scanner: JumpScanner
  // The jumps that were taken, as a list for each cell. 0 ends a list.
  private readonly first: Int32Array
  private readonly following: number[] = [0]
  private readonly origins: number[] = [0]
  /** The origin of the jumps that are on offer. */
  private expanding = 0

  constructor(maze: Maze) {
    super(maze, Side.Start)
    this.scanner = new JumpScanner(maze)
    for (const goal of maze.goals) this.scanner.setGoal(goal, true)
    this.first = new Int32Array(maze.cells.length)
  }

  override get linkLimit(): number {
    return LAST_LINK + 1
  }

  override forEachLink(cell: number, arrival: number, visit: LinkVisitor): void {
    if (this.scanner.isRough(cell)) {
      super.forEachLink(cell, arrival, visit)
      return
    }
    this.expanding = cell
    const isFree = arrival === ROOT || isJump(arrival)
    const heading = isFree ? ANY_HEADING : this.line(cell, arrival).heading
    this.scanner.forEachJump(cell, heading, (next) => {
      let link = OWN_LINKS
      for (let jump = this.first[next]; jump && this.origins[jump] !== cell; link++)
        jump = this.following[jump]
      // Each jump that a cell takes is cheaper than its last. Should it find 16, the rest are not offered.
      if (link <= LAST_LINK) visit(next, link)
    })
  }

  override keep(cell: number, link: number): void {
    if (link < OWN_LINKS) return
    const jump = this.origins.push(this.expanding) - 1
    this.following.push(0)
    if (link === OWN_LINKS) this.first[cell] = jump
    else this.following[this.jumpOf(cell, link - 1)] = jump
  }

  override parent(cell: number, link: number): number {
    if (link < OWN_LINKS) return super.parent(cell, link)
    const jump = this.jumpOf(cell, link)
    return jump ? this.origins[jump] : this.expanding
  }

  override price(cell: number, link: number): number {
    if (link < OWN_LINKS) return super.price(cell, link)
    const { heading, length } = this.line(cell, link)
    return heading % 2 === 1 ? diagonalCost(length) : length
  }

  override between(cell: number, link: number): number[] {
    if (link < OWN_LINKS) return super.between(cell, link)
    const { length } = this.line(cell, link)
    const step = (this.parent(cell, link) - cell) / length
    return Array.from({ length: length - 1 }, (_, at) => cell + (at + 1) * step)
  }

  private jumpOf(cell: number, link: number): number {
    let jump = this.first[cell]
    for (let at = OWN_LINKS; at < link; at++) jump = this.following[jump]
    return jump
  }

  /** From a cell's parent to it. */
  private line(cell: number, link: number): { heading: number; length: number } {
    const [x, y] = pointOf(this.maze, cell)
    const [fromX, fromY] = pointOf(this.maze, this.parent(cell, link))
    const heading = octantOf(x - fromX, y - fromY)
    return { heading, length: Math.max(Math.abs(x - fromX), Math.abs(y - fromY)) }
  }
}
