import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { generateMaze } from '../../../common/generate/generate.ts'
import { wholeArea } from '../../../common/maze/geometry.ts'
import { blankMaze } from '../../../common/maze/maze.ts'
import { SEARCH_NAMES } from '../../../common/search/names.ts'
import { CellState, NO_SCORE, Parent } from '../../../common/search/snapshot.ts'
import { Stepper } from '../../../common/search/stepper.ts'
import { findRoute } from '../../../common/solve/route.ts'
import { anyMaze, drawn } from '../../support/mazes.ts'
import { referenceSteps } from './reference.ts'

const SCORES = { bfs: 'g', dfs: '', dijkstra: 'g', astar: 'ghf', greedy: 'h', bidirectional: 'g' }

const shown = (maze, name, step) => new Stepper(maze, name).snapshot(step, wholeArea(maze))

function scores(name, { g, h }) {
  const kept = (letter, value) => (SCORES[name].includes(letter) ? value : null)
  return { g: kept('g', g), h: kept('h', h), f: kept('f', g + h) }
}

function expectedQueues(name, { sides }) {
  return sides.map(({ open }, turn) => ({
    side: turn + 1,
    size: open.length,
    first: open.slice(0, 50).map((node) => ({ cell: node.cell, ...scores(name, node) })),
  }))
}

function expectedCells(maze, name, { sides }) {
  const holds = (nodes, cell) => nodes.find((node) => node.cell === cell)
  return [...maze.cells.keys()].map((cell) => {
    const visited = holds(
      sides.flatMap(({ closed }) => closed),
      cell,
    )
    const node = visited ?? sides.map(({ open }) => holds(open, cell)).find(Boolean)
    const seen = sides.map(({ open, closed }) => (holds([...open, ...closed], cell) ? 1 : 0))
    return [
      visited ? CellState.Visited : node ? CellState.Frontier : CellState.Unseen,
      seen[0] + 2 * (seen[1] ?? 0),
      node?.parent === 'jump' ? Parent.Teleporter : (node?.parent ?? Parent.None),
      ...[...'ghf'].map((letter) => (node && scores(name, node)[letter]) ?? NO_SCORE),
    ].join()
  })
}

function cellsOf({ state, side, parent, g, h, f }) {
  const layers = [state, side, parent, g, h, f]
  return [...state.keys()].map((at) => layers.map((layer) => layer?.[at] ?? NO_SCORE).join())
}

// Jump point search is held to the others' costs, in grids.test.ts.
describe.each(SEARCH_NAMES.filter((name) => name !== 'jps'))('seeking in %s', (name) => {
  test('shows, in any order, what stepping a plain search shows', () => {
    fc.assert(
      fc.property(anyMaze({ maxSide: 6 }), (maze) => {
        const steps = referenceSteps(maze, name)
        const stepper = new Stepper(maze, name)
        expect(stepper.length).toBe(steps.length - 1)
        for (const step of [...steps.keys()].sort((a, b) => (a % 3) - (b % 3) || b - a)) {
          const { current, next, queues, samples, result } = stepper.snapshot(step, wholeArea(maze))
          expect([current, next, queues, cellsOf(samples), result !== null]).toEqual([
            steps[step].current,
            steps[step + 1]?.current ?? null,
            expectedQueues(name, steps[step]),
            expectedCells(maze, name, steps[step]),
            step === stepper.length,
          ])
        }
      }),
    )
  })

  test('shows the real queue throughout a long search', () => {
    const maze = generateMaze({
      algorithm: 'scatter',
      kind: 'block',
      width: 48,
      height: 48,
      seed: 3,
      loops: 0.8,
    })
    maze.cells.set(maze.cells.map((cell, at) => cell && 1 + ((at * at) % 7)))
    // A walled-in goal would end a bidirectional search at once, so only the others get one.
    if (name !== 'bidirectional') maze.cells[maze.goals[0]] = 0
    const steps = referenceSteps(maze, name)
    const stepper = new Stepper(maze, name)
    expect(stepper.length).toBeGreaterThan(1100)
    for (let step = 0; step <= stepper.length; step += 7) {
      const { queues } = stepper.snapshot(step, { x: 0, y: 0, width: 0, height: 0 })
      expect(queues).toEqual(expectedQueues(name, steps[step]))
    }
  })
})

test('stepped breadth-first search ends on the canonical path where all costs are 1', () => {
  fc.assert(
    fc.property(anyMaze({ costs: false }), (maze) => {
      expect(shown(maze, 'bfs', Infinity).result.route).toEqual(findRoute(maze))
    }),
    { numRuns: 2000 },
  )
})

describe('the samples', () => {
  test('cover the part of the area that is in the maze', () => {
    const stepper = new Stepper(blankMaze('block', 4, 3), 'bfs')
    const { samples } = stepper.snapshot(99, { x: 1.5, y: -2, width: 9, height: 3.2 })
    expect(samples).toMatchObject({ x: 1, y: 0, columns: 3, rows: 2 })
    expect([...samples.g]).toEqual([1, 2, 3, 2, 3, 4])
    expect(stepper.snapshot(1, { x: 9, y: 0, width: 2, height: 2 }).samples.state).toHaveLength(0)
  })

  test('thin out with a stride, and pass over walls that lie on it', () => {
    const maze = drawn('###### #S...# #.##.# #...G#')
    const area = { x: 1, y: 1, width: 5, height: 3, stride: 2 }
    const { samples } = new Stepper(maze, 'bfs').snapshot(2, area)
    expect(samples).toMatchObject({ x: 0, y: 0, columns: 3, rows: 2, g: null })
    expect([...samples.state]).toEqual([2, 2, 0, 1, 0, 0])
  })
})

test.each([
  ['... ...', 'bfs', 0, 'The queue holds (0,0), the start.'],
  ['T#LG ####', 'dfs', 0, 'The stack holds (2,0), L, as the start is on T.'],
  ['#. ..', 'bfs', 5, 'A wall covers the start, so there is nothing to expand.'],
  ['S.G ..G', 'bidirectional', 0, 'One heap holds (0,0), the start; the other holds 2 goals.'],
  ['... ...', 'bfs', 1, 'Took (0,0) from the front of the queue and added (1,0) and (0,1).'],
  ['S# #G', 'greedy', 1, 'Took (0,0) from the heap for its least h (2) and found nothing new.'],
  [
    'SG ..',
    'astar',
    2,
    'Took (1,0) from the heap for its least f (1 + 0): it is a goal, so the search ends.',
  ],
  ['S.# ..# G##', 'dfs', 3, 'Took (1,1) from the top of the stack and moved (0,1) up.'],
  [
    'ST#LG #####',
    'bfs',
    1,
    'Took (0,0) from the front of the queue and added (3,0) through the teleporter.',
  ],
  [
    'S9. ..G',
    'bidirectional',
    2,
    "The goal's side took (2,1) from the heap for its least g (0) and added (1,1) and (2,0).",
  ],
])('in %s, %s step %i is told in a sentence', (text, name, step, sentence) => {
  expect(shown(drawn(text), name, step).sentence).toBe(sentence)
})
