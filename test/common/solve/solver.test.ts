import fc from 'fast-check'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { generateMaze } from '../../../common/generate/generate.ts'
import { FLOOR, SOLID, TERRAIN, WALL_BELOW, WALL_RIGHT } from '../../../common/maze/cell.ts'
import { areaBetween, pointOf } from '../../../common/maze/geometry.ts'
import {
  blankMaze,
  copyMaze,
  holdsPair,
  isSolid,
  sortGoals,
  trimBorderWalls,
} from '../../../common/maze/maze.ts'
import { distancesToGoal } from '../../../common/solve/costs.ts'
import { repairDistances } from '../../../common/solve/repair.ts'
import { findRoute, sameRoute, walkDownhill } from '../../../common/solve/route.ts'
import { Solver } from '../../../common/solve/solver.ts'
import { anyMaze, drawn } from '../../support/mazes.ts'

// The real functions run. The spies only tell which way an answer was reached.
vi.mock('../../../common/solve/repair.ts', { spy: true })
vi.mock('../../../common/solve/route.ts', { spy: true })
beforeEach(() => vi.clearAllMocks())

/** Each changes the maze at one cell. */
const EDITS = {
  flip: (maze, at) => paint(maze, at, isSolid(maze, at) ? FLOOR : SOLID),
  cost: (maze, at) => paint(maze, at, 1 + (((maze.cells[at] & TERRAIN) * 4) % 9)),
  wallRight: (maze, at) => write(maze, at, maze.cells[at] ^ WALL_RIGHT),
  wallBelow: (maze, at) => write(maze, at, maze.cells[at] ^ WALL_BELOW),
  start: (maze, at) => ({ ...maze, start: at }),
  moveGoal: (maze, at) => ({ ...maze, goals: sortGoals([at, ...maze.goals.slice(1)]) }),
  addGoal: (maze, at) => ({ ...maze, goals: sortGoals([at, ...maze.goals]) }),
  teleporter: (maze, at) => pair(maze, at, maze.teleporter?.to ?? maze.goals[0]),
  landing: (maze, at) => pair(maze, maze.teleporter?.from ?? maze.start, at),
  removePair: (maze) => ({ ...maze, teleporter: null }),
}

function write(maze, at, byte) {
  maze.cells[at] = byte
  trimBorderWalls(maze)
  return { ...maze }
}

function paint(maze, at, terrain) {
  return holdsPair(maze, at) ? maze : write(maze, at, (maze.cells[at] & ~TERRAIN) | terrain)
}

function pair(maze, from, to) {
  if (from === to || isSolid(maze, from) || isSolid(maze, to)) return maze
  return { ...maze, teleporter: { from, to } }
}

const areaOf = (maze, at) => areaBetween(pointOf(maze, at), pointOf(maze, at))

/** Mostly floor, so that routes are long and have ways round. */
function thinned(maze) {
  return { ...maze, cells: maze.cells.map((cell, at) => (at % 3 === 0 ? cell : FLOOR)) }
}

const anyEdit = fc.record({
  name: fc.constantFrom(...Object.keys(EDITS), 'flip', 'flip', 'cost'),
  place: fc.noBias(fc.nat(9999)),
  isOnRoute: fc.boolean(),
})
const anyBatches = fc.array(fc.array(anyEdit, { minLength: 1, maxLength: 3 }), {
  minLength: 6,
  maxLength: 16,
})

describe('a solver that follows edits', () => {
  test.each([
    ['with costs and thin walls', {}],
    ['of plain blocks, where ties abound', { costs: false, thinWalls: false }],
  ])('gives the distances and the route of a fresh solve in mazes %s', (_name, options) => {
    const seen = { repairs: 0, givenUp: 0, detours: 0, jumps: 0 }
    const follow = (first, batches) => {
      const solver = new Solver()
      let maze = copyMaze(first)
      let route = solver.solve(maze)
      for (const batch of batches) {
        const areas = batch.map(({ name, place, isOnRoute }) => {
          const at =
            isOnRoute && route ? route.cells[place % route.cells.length] : place % maze.cells.length
          maze = EDITS[name](maze, at)
          return areaOf(maze, at)
        })
        vi.clearAllMocks()
        const before = route
        route = solver.solve(maze, areas)
        const isRepaired = walkDownhill.mock.calls.length === 0
        if (isRepaired) {
          expect(repairDistances.mock.calls[0][1].join()).toBe(distancesToGoal(maze).join())
          expect(route === before).toBe(sameRoute(route, before))
        }
        expect(route).toEqual(findRoute(maze))
        seen[isRepaired ? 'repairs' : 'givenUp']++
        if (isRepaired && route && before && route.cells !== before.cells) seen.detours++
        if (isRepaired && route && route.jumpAt !== null) seen.jumps++
      }
    }
    const dense = fc.noBias(anyMaze({ maxSide: 12, ...options }))
    const mazes = fc.oneof(dense, dense.map(thinned))
    fc.assert(fc.property(mazes, anyBatches, follow), { numRuns: 800 })
    expect(seen.repairs).toBeGreaterThan(4000)
    expect(seen.givenUp).toBeGreaterThan(50)
    expect(seen.detours).toBeGreaterThan(100)
    expect(seen.jumps).toBeGreaterThan(50)
  })

  test('neither walks nor copies a route that an edit beside it leaves alone', () => {
    const maze = drawn('S...G .....')
    const solver = new Solver()
    const route = solver.solve(maze)
    vi.clearAllMocks()
    expect(solver.solve(EDITS.flip(maze, 7), [areaOf(maze, 7)])).toBe(route)
    expect(walkDownhill).not.toHaveBeenCalled()
  })

  test('leaves an earlier answer as it was', () => {
    const maze = drawn('S.... ....G')
    const solver = new Solver()
    const before = solver.solve(maze)
    const after = solver.solve(EDITS.flip(maze, 4), [areaOf(maze, 4)])
    expect([...before.cells]).toEqual([0, 1, 2, 3, 4, 9])
    expect([...after.cells]).toEqual([0, 1, 2, 3, 8, 9])
  })

  test('gives up repairing when one wall cuts off most of a perfect maze', () => {
    const size = { width: 63, height: 63 }
    const maze = generateMaze({ algorithm: 'backtracker', kind: 'block', seed: 1, ...size })
    const solver = new Solver()
    const route = solver.solve(maze)
    const at = route.cells.at(-2)
    expect(solver.solve(EDITS.flip(maze, at), [areaOf(maze, at)])).toBeNull()
    expect(repairDistances).toHaveLastReturnedWith(null)
    expect(solver.solve(EDITS.flip(maze, at), [areaOf(maze, at)])).toEqual(route)
  })

  test('solves afresh rather than walk a very long new route step by step', () => {
    const size = { width: 700, height: 700 }
    const maze = generateMaze({ algorithm: 'backtracker', kind: 'thin', seed: 3, ...size })
    const distances = distancesToGoal(maze)
    const moved = { ...maze, start: distances.indexOf(70_000) }
    const solver = new Solver()
    solver.solve({ ...maze, start: maze.goals[0] })
    vi.clearAllMocks()
    expect(solver.solve(moved, []).steps).toBe(70_000)
    expect(walkDownhill).toHaveBeenCalledOnce()
  })

  test('follows a maze that is replaced, by one of any size', () => {
    const solver = new Solver()
    const walled = generateMaze({ algorithm: 'prim', kind: 'thin', width: 20, height: 30, seed: 2 })
    const blank = blankMaze('block', 20, 30)
    for (const maze of [blank, walled, blank, blankMaze('block', 30, 20), drawn('G. #S')]) {
      expect(solver.solve(maze)).toEqual(findRoute(maze))
    }
  })
})
