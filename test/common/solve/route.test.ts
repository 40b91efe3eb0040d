import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { describeRoute, explainNoRoute } from '../../../common/solve/describe.ts'
import { findRoute, stepNumber } from '../../../common/solve/route.ts'
import { anyMaze, drawn } from '../../support/mazes.ts'

/** Tries whole paths, cheapest first and then clockwise first. It shares no code with the solver. */
function referenceRoute({ width, height, cells, start, goals, teleporter }) {
  const enter = (path, cell) =>
    cell === teleporter?.from && !goals.includes(cell)
      ? [...path, cell, teleporter.to]
      : [...path, cell]
  const open = cells[start] & 15 ? [{ path: enter([], start), cost: 0, turns: '' }] : []
  const done = new Set()
  while (open.length > 0) {
    open.sort((a, b) => a.cost - b.cost || (a.turns < b.turns ? -1 : 1))
    const { path, cost, turns } = open.shift()
    const here = path.at(-1)
    if (goals.includes(here)) return { cells: path, cost, steps: turns.length }
    if (done.has(here)) continue
    done.add(here)
    const [x, y] = [here % width, Math.floor(here / width)]
    const moves = [
      [here + 1, x < width - 1 && !(cells[here] & 16)],
      [here + width, y < height - 1 && !(cells[here] & 32)],
      [here - 1, x > 0 && !(cells[here - 1] & 16)],
      [here - width, y > 0 && !(cells[here - width] & 32)],
    ]
    for (const [turn, [next, clear]] of moves.entries()) {
      if (!clear || !(cells[next] & 15)) continue
      open.push({ path: enter(path, next), cost: cost + (cells[next] & 15), turns: turns + turn })
    }
  }
  return null
}

const cellsOf = (maze) => [...findRoute(maze).cells]

describe('the shortest route', () => {
  test.each([
    ['with costs', true],
    ['with all costs 1', false],
  ])('equals a plain reference search %s', (_name, costs) => {
    const seen = { jumps: 0, none: 0 }
    fc.assert(
      fc.property(anyMaze({ costs }), (maze) => {
        const route = findRoute(maze)
        const found = route && { cells: [...route.cells], cost: route.cost, steps: route.steps }
        expect(found).toEqual(referenceRoute(maze))
        if (!route) seen.none++
        else if (route.jumpAt !== null) seen.jumps++
      }),
      { numRuns: 2000 },
    )
    expect(seen.jumps).toBeGreaterThan(50)
    expect(seen.none).toBeGreaterThan(50)
  })

  test('prefers right, then down, among equals', () => {
    expect(cellsOf(drawn('... ... ...'))).toEqual([0, 1, 2, 5, 8])
    expect(cellsOf(drawn('G.. ... ..S'))).toEqual([8, 7, 6, 3, 0])
  })

  test('goes round costly ground', () => {
    expect(findRoute(drawn('S9G ...'))).toMatchObject({ steps: 4, cost: 4 })
  })

  test('lists T and L under one step number', () => {
    const route = findRoute(drawn('ST#LG #####'))
    expect([...route.cells]).toEqual([0, 1, 3, 4])
    expect([...route.cells.keys()].map((at) => stepNumber(route, at))).toEqual([0, 1, 1, 2])
  })

  test('never walks through T, and never jumps from L', () => {
    expect(findRoute(drawn('STG ### L..'))).toBeNull()
    expect(findRoute(drawn('SL#TG #####'))).toBeNull()
  })

  test('jumps at once from a start on T, and ends on a T that is a goal', () => {
    expect(cellsOf(drawn('T#LG ####'))).toEqual([0, 2, 3])
    expect(cellsOf(drawn('ST#L ####', { goals: [1] }))).toEqual([0, 1])
  })
})

describe('in words', () => {
  test.each([
    [{ steps: 1, cost: 1 }, '1 step'],
    [{ steps: 24668, cost: 24668 }, '24,668 steps'],
    [{ steps: 2, cost: 10 }, '2 steps, cost 10'],
  ])('%o is %s', (route, words) => {
    expect(describeRoute(route)).toBe(words)
  })

  test.each([
    ['#. ..', 'a wall covers the start'],
    ['.. .#', 'a wall covers the goal'],
    ['.# #.', 'the goal cannot be reached'],
  ])('%s has no route because %s', (text, reason) => {
    expect(explainNoRoute(drawn(text))).toBe(reason)
  })
})
