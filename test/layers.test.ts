import { expect, test } from 'vitest'
import { findCircles } from './layers.ts'

test('finds folders that import each other through different files, even for a type', () => {
  const sources = {
    'app/a/one.ts': "import { two } from '../b/two.ts'",
    'app/b/three.ts': "const four = await import('../c.ts')",
    'app/c.ts': "import type { Five } from './a/five.ts'",
  }
  expect(findCircles(sources)).toEqual([
    [
      'app/a/one.ts imports app/b/two.ts',
      'app/b/three.ts imports app/c.ts',
      'app/c.ts imports app/a/five.ts',
    ],
  ])
})

test('accepts two ways to one file', () => {
  const sources = {
    'app/a.ts': "import './b.ts'\nimport './c/d.ts'",
    'app/b.ts': "export { d } from './c/d.ts'",
  }
  expect(findCircles(sources)).toEqual([])
})
