import { subset } from 'semver'
import { expect, test } from 'vitest'
import { engines } from '../package.json'
import lock from '../package-lock.json'

test('every Node version that the package admits is admitted by all that it needs', () => {
  const tooNarrow = Object.entries(lock.packages)
    .filter(([, { optional, engines: theirs }]) => !optional && theirs?.node)
    .filter(([, { engines: theirs }]) => !subset(engines.node, theirs.node))
  expect(tooNarrow.map(([path]) => path)).toEqual([])
})
