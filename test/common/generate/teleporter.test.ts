import fc from 'fast-check'
import { expect, test } from 'vitest'
import { generateMaze } from '../../../common/generate/generate.ts'
import { GENERATOR_NAMES } from '../../../common/generate/names.ts'
import { withTeleporter } from '../../../common/generate/teleporter.ts'
import { findRoute } from '../../../common/solve/route.ts'
import { expectLawful } from '../../support/mazes.ts'

const side = fc.integer({ min: 2, max: 9 })
const anyOptions = fc.record({
  algorithm: fc.constantFrom(...GENERATOR_NAMES),
  kind: fc.constantFrom('block', 'thin'),
  width: side,
  height: side,
  seed: fc.nat(1000),
})

test('a pair is off the ends and leaves a route, which a shortcut shortens', () => {
  fc.assert(
    fc.property(anyOptions, fc.constantFrom('shortcut', 'anywhere'), (options, place) => {
      const before = generateMaze(options)
      const maze = withTeleporter(before, options.seed, place)
      expectLawful(maze)
      const { from, to } = maze.teleporter
      expect(new Set([from, to, maze.start, ...maze.goals]).size).toBe(4)
      const mustShorten = place === 'shortcut' && maze.cells.length > 4
      expect(findRoute(maze).steps).toBeLessThan(mustShorten ? findRoute(before).steps : Infinity)
    }),
    { numRuns: 500 },
  )
})
