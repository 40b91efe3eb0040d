import { type Endpoint, expose, transfer } from 'comlink'
import { type MazePatch, patchedCopy } from '../../../common/maze/patch.ts'
import { buffersOf, type Solved, type Spare, solveAfresh } from '../../../common/solve/solver.ts'

const updated = patchedCopy()

const solver = {
  /** Hands over all its working, so that the page can repair it after the next edits. */
  solve(patch: MazePatch, spare: Spare | null): Solved {
    const solved = solveAfresh(updated(patch), spare)
    return transfer(solved, buffersOf(solved))
  },
}

export type SolverApi = typeof solver
expose(solver, self as Endpoint)
