import { deflateSync } from 'fflate'
import { encodeAny, toBase64 } from 'lib0/buffer'
import { expect, test } from 'vitest'
import { checkPath } from '../../../common/check/check.ts'
import { generateMaze } from '../../../common/generate/generate.ts'
import { DEFAULT_LIMITS } from '../../../common/protocol/limits.ts'
import { unpackTrace } from '../../../common/protocol/trace.ts'
import { Stepper } from '../../../common/search/stepper.ts'
import { findRoute } from '../../../common/solve/route.ts'
import { withPath } from '../../../server/programs/room/solver-report.ts'

function reportOn(side) {
  const options = { algorithm: 'backtracker', kind: 'block', width: side, height: side, seed: 1 }
  const maze = generateMaze(options)
  const stepper = new Stepper(maze, 'bfs')
  const length = Math.min(stepper.length, 40_000)
  const visited = Int32Array.from({ length }, (_, step) => stepper.cellOf(step + 1))
  const check = { ...checkPath(maze, findRoute(maze).cells.join(' ')), visited }
  const report = withPath({ notes: [] }, maze, check)
  return { check, report, trace: unpackTrace(report.trace) }
}

test('the path and the visits in a 101×101 maze travel whole', () => {
  const { check, report, trace } = reportOn(101)
  const { cells, numbers, legalCells, wrongTurn, visited } = check
  expect(trace.solver).toEqual({ cells, numbers, legalCells, wrongTurn, visited, isLogCut: false })
  expect(report.notes).toEqual([])
})

test('in a larger one their beginnings fit a message, and a note says so', () => {
  const { check, report, trace } = reportOn(1001)
  const { cells, visited } = trace.solver
  expect(trace.solver.isLogCut).toBe(true)
  expect(cells).toEqual(check.cells.subarray(0, cells.length))
  expect(visited).toEqual(check.visited.subarray(0, visited.length))
  expect(report.notes).toEqual([
    `Only the first ${cells.length.toLocaleString('en')} cells of its path are drawn.`,
    `Only its first ${visited.length.toLocaleString('en')} visits can be replayed.`,
  ])
  expect(JSON.stringify(report).length).toBeLessThan(DEFAULT_LIMITS.textBytes)
})

test('a damaged trace, or one that unpacks too large, is none', () => {
  const pack = (value) => toBase64(deflateSync(encodeAny(value)))
  const solver = {
    cells: [],
    numbers: [],
    legalCells: 0,
    wrongTurn: null,
    visited: [],
    isLogCut: false,
  }
  const sized = (fields) => pack({ width: 2, height: 2, solver: { ...solver, ...fields } })
  expect(unpackTrace(sized({}))).not.toBeNull()
  for (const packed of ['', '?', sized({ cells: ['a'] }), sized({ cells: Array(1e6).fill(1) })])
    expect(unpackTrace(packed)).toBeNull()
})
