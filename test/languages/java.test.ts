import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { mazeroom, scratchFolder } from '../support/cli.ts'
import { solverFile } from '../support/solvers.ts'

test('a class of Java solvers is built and marked, and each way of misusing split is named', () => {
  const folder = scratchFolder()
  const source = readFileSync(solverFile('Maze.java'), 'utf8')
  for (const bug of ['', 'split', 'split-padded', 'split-ragged']) {
    const student = join(folder, 'class', bug || 'right')
    mkdirSync(student, { recursive: true })
    writeFileSync(join(student, 'Maze.java'), source.replace('args[1] : ""', `args[1] : "${bug}"`))
  }
  const flags = ['--count', '8', '--build', 'javac *.java', '--strict', '--json']
  const run = mazeroom(['grade', 'class', ...flags, '--', 'java', 'Maze', '{maze}'], '', folder)
  const split = { bugs: [{ name: 'trailing-fields' }] }
  expect(JSON.parse(run.stdout).students).toMatchObject([
    { name: 'right', passed: 8, bugs: [] },
    { ...split, smallest: { verdict: 'crashed', maze: ',T\nL,\n' } },
    split,
    { ...split, smallest: { verdict: 'stops-short' } },
  ])
})
