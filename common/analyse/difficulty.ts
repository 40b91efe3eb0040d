import type { Maze } from '../maze/maze.ts'
import { forEachMove } from '../maze/moves.ts'
import type { Route } from '../solve/route.ts'

export interface Difficulty {
  /** The cells of the route at which a wrong turn branches off. */
  readonly decisions: number
  /** In steps from the route to its far end, the deepest wrong turn. */
  readonly deepest: number
  /** A point for every ten steps of the route, and for every doubling of each wrong turn's depth. */
  readonly score: number
}

const STEPS_A_POINT = 10

/**
 * How hard a maze is for a person with a pencil. A wrong turn that ends at once is seen to, and counts
 * nothing. A deep one has to be followed, but the eye skims it, so its depth counts by its logarithm.
 */
export function difficultyOf(maze: Maze, route: Route): Difficulty {
  const isSeen = new Uint8Array(maze.cells.length)
  for (const cell of route.cells) isSeen[cell] = 1
  const unseenBeside = (cells: readonly number[]): number[] => {
    const found: number[] = []
    for (const cell of cells) {
      forEachMove(maze, cell, (next) => {
        if (!isSeen[next]) found.push(next)
        isSeen[next] = 1
      })
    }
    return found
  }
  let [decisions, deepest, score] = [0, 0, route.steps / STEPS_A_POINT]
  for (const [place, cell] of route.cells.subarray(0, -1).entries()) {
    const turns = place === route.jumpAt ? [] : unseenBeside([cell])
    if (turns.length > 0) decisions++
    for (const turn of turns) {
      let depth = 0
      for (let wave = [turn]; wave.length > 0; wave = unseenBeside(wave)) depth++
      deepest = Math.max(deepest, depth)
      // The whole part of the logarithm, which every engine agrees on.
      score += 31 - Math.clz32(depth)
    }
  }
  return { decisions, deepest, score }
}
