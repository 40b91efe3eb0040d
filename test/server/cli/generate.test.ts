import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readMaze } from '../../../common/formats/read.ts'
import { generateMaze } from '../../../common/generate/generate.ts'
import { mazeroom, scratchFolder } from '../../support/cli.ts'

const generate = (out, flags = '') =>
  mazeroom(['generate', out, ...flags.split(' ').filter(Boolean)])

test('writes the maze that its flags describe, as json', () => {
  const out = join(scratchFolder(), 'maze')
  const run = generate(out, '--algorithm wilson --size 12x7 --seed 0 --kind thin --loops 50%')
  expect(run).toMatchObject({ status: 0, stdout: '', stderr: '' })
  const options = { algorithm: 'wilson', width: 12, height: 7, seed: 0, kind: 'thin', loops: 0.5 }
  expect(readMaze(readFileSync(out))).toMatchObject({ format: 'json', maze: generateMaze(options) })
})

test('names the seed it chose, which gives the same maze again', () => {
  const first = generate('-')
  expect(generate('-', /--seed \d+/.exec(first.stderr)[0]).stdout).toBe(first.stdout)
})

test.each([
  ['tiles', 'block'],
  ['walls', 'thin'],
])('--to %s makes a %s maze and loses nothing', (format, kind) => {
  const { bytes, stderr } = generate('-', `--to ${format} --size 8 --seed 3`)
  const maze = generateMaze({ algorithm: 'backtracker', kind, width: 8, height: 8, seed: 3 })
  expect(stderr).toBe('')
  expect(readMaze(bytes)).toMatchObject({ format, maze })
})

test('warns when the name suggests another format than json', () => {
  const { stderr } = generate(join(scratchFolder(), 'maze.csv'), '--seed 1')
  expect(stderr).toContain('maze.csv holds json. For tiles, add --to tiles.')
})

test.each([
  ['--algorithm maze', 'backtracker, prim'],
  ['--size big', 'such as 31x21'],
  ['--size 5000x2', 'this one is 5000×2'],
  ['--seed abc', 'Expected a number'],
  ['--seed 1.5', 'A seed is a whole number'],
  ['--loops 30', 'from 0 to 1'],
])('%s is explained and writes nothing', (flags, cause) => {
  const out = join(scratchFolder(), 'maze.json')
  expect(generate(out, flags)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) })
  expect(existsSync(out)).toBe(false)
})

test('--teleporter adds a pair that the seed fixes', () => {
  const { stdout } = generate('-', '--to tiles --size 5 --seed 1 --teleporter')
  expect(stdout).toMatchInlineSnapshot(`
    ",,T,,
    ,W,W,W,W
    ,W,,,
    ,W,W,W,
    ,,,L,
    "
  `)
})
