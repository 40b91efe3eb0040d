import { expose } from 'comlink'
import type { Maze } from '../../common/maze/maze.ts'
import { applyPatch, type MazePatch } from '../../common/maze/patch.ts'
import { findRoute, type Route } from '../../common/solve/route.ts'

let maze: Maze | null = null

const solver = {
  solve(patch: MazePatch): Route | null {
    maze = applyPatch(maze, patch)
    return findRoute(maze)
  },
}

export type SolverApi = typeof solver
expose(solver)
