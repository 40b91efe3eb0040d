import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { mazeroom, scratchFolder } from '../support/cli.ts'
import { solverFile } from '../support/solvers.ts'

const bugs = [{ name: 'trailing-fields' }]

test.each([
  ['', { passed: 8, bugs: [] }],
  ['split', { bugs, smallest: { verdict: 'crashed', maze: ',T\nL,\n' } }],
  ['split-padded', { bugs }],
  ['split-ragged', { bugs, smallest: { verdict: 'stops-short' } }],
])('a Java solver with the bug "%s" is built and marked', (bug, expected) => {
  const folder = scratchFolder()
  const source = readFileSync(solverFile('Maze.java'), 'utf8')
  mkdirSync(join(folder, 'class/ana'), { recursive: true })
  writeFileSync(join(folder, 'class/ana/Maze.java'), source.replace('[1] : ""', `[1] : "${bug}"`))
  const flags = ['--count', '8', '--build', 'javac *.java', '--strict', '--json']
  const run = mazeroom(['grade', 'class', ...flags, '--', 'java', 'Maze', '{maze}'], '', folder)
  expect(JSON.parse(run.stdout).students).toMatchObject([expected])
})
