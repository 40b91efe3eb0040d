import fc from 'fast-check'
import { expect, test } from 'vitest'
import { mazeFacts } from '../../../common/analyse/facts.ts'
import { anyMaze, drawn } from '../../support/mazes.ts'
import { allRoutes, costAt, floorAround, leastCosts } from '../../support/walks.ts'

function bruteForceFacts(maze) {
  const cheapestFirst = (of) => allRoutes(of).sort((a, b) => a.cost - b.cost)
  const routes = cheapestFirst(maze)
  const floor = Int32Array.from(maze.cells.keys()).filter((index) => costAt(maze, index) > 0)
  const marked = [maze.start, ...maze.goals, maze.teleporter?.from, maze.teleporter?.to]
  const reached = leastCosts(maze)
  const between = Int32Array.from(routes[0]?.cells.slice(1, -1) ?? [])
  const costWith = routes[0]?.cost ?? null
  const costWithout = cheapestFirst({ ...maze, teleporter: null })[0]?.cost ?? null
  const saves = [costWith, costWithout].includes(null) ? null : costWithout - costWith
  return {
    unique: routes.length > 0 ? routes[1]?.cost !== costWith : null,
    deadEnds: floor.filter((i) => floorAround(maze, i).length === 1 && !marked.includes(i)),
    unreachable: floor.filter((index) => !reached.has(index)),
    chokepoints: between.filter((index) => routes.every(({ cells }) => cells.includes(index))),
    teleporter: maze.teleporter && { costWith, costWithout, saves },
  }
}

test('every fact equals the one found by listing all routes', () => {
  const seen = { ties: 0, chokepoints: 0, savings: 0 }
  fc.assert(
    fc.property(anyMaze({ maxSide: 5 }), (maze) => {
      const facts = mazeFacts(maze)
      expect(facts).toEqual(bruteForceFacts(maze))
      if (facts.unique === false) seen.ties++
      if (facts.chokepoints.length > 0) seen.chokepoints++
      if (facts.teleporter?.saves) seen.savings++
    }),
    { numRuns: 3000 },
  )
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(30)
})

test.each([
  ['a door between two rooms', 'S.#.. ..... ..#.G', [6, 7, 8]],
  ['T and L when only the jump leads on', 'S.#L. .T#.G', [6, 3]],
  ['none with a goal on either side', 'G.S.G #####', []],
])('the chokepoints are %s', (_name, maze, cells) => {
  expect([...mazeFacts(drawn(maze)).chokepoints]).toEqual(cells)
})

test.each([
  ['shortens the route', 'ST..LG ......', { costWith: 2, costWithout: 5, saves: 3 }],
  ['stands in the way', 'STG L..', { costWith: 4, costWithout: 2, saves: -2 }],
  ['is the only way', 'ST#G ..#L', { costWith: 2, costWithout: null, saves: null }],
])('the facts tell that a teleporter %s', (_name, maze, worth) => {
  expect(mazeFacts(drawn(maze)).teleporter).toEqual(worth)
})
