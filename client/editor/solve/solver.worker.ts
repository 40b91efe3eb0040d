import { type Endpoint, expose, transfer } from 'comlink'
import type { Maze } from '../../../common/maze/maze.ts'
import { applyPatch, type MazePatch } from '../../../common/maze/patch.ts'
import { buffersOf, type Solved, type Spare, solveAfresh } from '../../../common/solve/solver.ts'

let maze: Maze | null = null

const solver = {
  /** Hands over all its working, so that the page can repair it after the next edits. */
  solve(patch: MazePatch, spare: Spare | null): Solved {
    maze = applyPatch(maze, patch)
    const solved = solveAfresh(maze, spare)
    return transfer(solved, buffersOf(solved))
  },
}

export type SolverApi = typeof solver
expose(solver, self as Endpoint)
