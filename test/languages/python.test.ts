import { expect, test } from 'vitest'
import { mazeroom, scratchFolder } from '../support/cli.ts'
import { getProgram } from '../support/programs.ts'
import { solverFile } from '../support/solvers.ts'

test.each([
  ['right', { failed: 0, conventions: ['swapped'], smallest: null }],
  ['depth-first', { bugs: [{ name: 'depth-first' }], smallest: { verdict: 'longer', width: 3 } }],
  ['no-route', { bugs: [{ name: 'no-route' }], smallest: { verdict: 'crashed', width: 2 } }],
])('a Python solver that is %s', (bug, expected) => {
  const command = [getProgram('python3'), solverFile('bfs.py'), '{maze}', bug]
  const run = mazeroom(['test', '--count', '6', '--json', '--', ...command], '', scratchFolder())
  expect(JSON.parse(run.stdout)).toMatchObject(expected)
})
