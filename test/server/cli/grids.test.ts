import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { encode } from 'fast-png'
import { describe, expect, test } from 'vitest'
import { mazeroom, scratchFolder } from '../../support/cli.ts'

const MAP = 'type octile\nheight 3\nwidth 4\nmap\n....\n.@..\n....\n'

function inFolder(files) {
  const folder = scratchFolder()
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents)
  return Object.assign((line, input) => mazeroom(line.split(' '), input, folder), { folder })
}

describe('mazeroom solve --scen', () => {
  const problems = [
    '0\tmy map.map\t4\t3\t2\t0\t3\t1\t1.41421356',
    '1\tmy map.map\t4\t3\t0\t0\t3\t2\t4.41421356',
  ]
  const scenario = ['version 1', ...problems, ''].join('\n')

  test('matches published lengths with 8 moves, and lists those that 4 moves miss', () => {
    const run = inFolder({ 'a.map': MAP, 'a.scen': scenario })
    expect(run('solve a.map --scen a.scen')).toMatchObject({
      status: 0,
      stdout: '2 of 2 published lengths matched, with 8 moves.\n',
      stderr: '',
    })
    expect(run('solve a.map --scen a.scen --heuristic manhattan').stderr).toContain(
      'not admissible',
    )
    const four = run('solve a.map --scen a.scen --moves 4')
    expect([four.status, four.stdout.split('\n')[0]]).toEqual([
      1,
      '(2,0) to (3,1): cost 2, published 1.41421356',
    ])
    expect(JSON.parse(run('solve a.map --scen a.scen --json').stdout).results[0]).toEqual({
      start: [2, 0],
      goal: [3, 1],
      cost: expect.closeTo(Math.SQRT2, 12),
      published: Number('1.41421356'),
    })
  })

  test.each([
    ['with a mark and CRLF', `\ufeff${scenario.replaceAll('\n', '\r\n')}`],
    ['with spaces and two decimals', scenario.replaceAll('\t', ' ').replaceAll('421356', '')],
    ['from a spreadsheet', scenario.replaceAll('\t', ';').replace(/(\d)\.4/g, '$1,4')],
  ])('reads a scenario %s', (_, text) => {
    expect(
      inFolder({ 'a.map': MAP, 'a.scen': text })('solve a.map --scen a.scen').stdout,
    ).toContain('2 of 2')
  })

  test.each([
    [
      scenario.replace('4\t3\t2', '5\t3\t2'),
      'a.scen: Line 2: The scenario is for a map of 5×3, but this one is 4×3.',
    ],
    [scenario.replace('\t3\t2\t4.', '\t9\t2\t4.'), 'Line 3: (9,2) is not a cell of the map.'],
    [scenario.replace('\t4.41421356', ''), 'Line 3: Expected a bucket, a map'],
    ['version 1\n', 'has no problems'],
  ])('refuses a bad scenario, and names the place', (text, message) => {
    const { status, stderr } = inFolder({ 'a.map': MAP, 'a.scen': text })(
      'solve a.map --scen a.scen',
    )
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)])
  })
})

test('convert gives a map 8 moves, and version 1 says that it ignores them', () => {
  const run = inFolder({ 'a.map': MAP })
  const { stdout } = run('convert a.map - --to json --moves 8')
  expect(run('solve -', stdout).stdout).toContain('4 steps, cost 4.414')
  expect(run('solve -', stdout.replace('"version": 2', '"version": 1'))).toMatchObject({
    stdout: expect.stringContaining('5 steps from'),
    stderr: expect.stringContaining('ignored in version 1'),
  })
})

test('solve and check take --moves, and solve warns of a heuristic that is not admissible', () => {
  const run = inFolder({ 'a.map': MAP })
  expect(run('solve a.map').stdout).toContain('5 steps from')
  const solved = run('solve a.map --moves 8 --algorithm jps --heuristic manhattan --json')
  expect(solved.stderr).toContain('Manhattan is not admissible')
  expect(run('check a.map - --moves 8', solved.stdout).stdout).toContain(
    'A shortest path: 4 steps, cost 4.414.',
  )
  expect(run('check a.map -', solved.stdout).stdout).toContain('is a diagonal move')
})

describe('mazeroom generate', () => {
  test.each(['hexagon', 'triangle', 'round'])(
    'makes a %s maze that other commands take or decline',
    (grid) => {
      const run = inFolder({})
      run(`generate a.json --grid ${grid} --size 6 --seed 1 --teleporter`)
      expect(JSON.parse(readFileSync(join(run.folder, 'a.json')))).toMatchObject({
        version: 2,
        grid,
        kind: 'thin',
        height: 6,
      })
      expect(run('solve a.json').stdout).toMatch(
        /cannot be drawn in text.*\n\n\d+ steps? from .* jumping/,
      )
      expect(run('convert a.json a.csv')).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('only square cells'),
      })
      expect(run('mouse a.json -- node -v').stderr).toContain('A mouse runs only on squares')
    },
  )

  test('fills the shape of a picture, and solve draws only that', () => {
    const data = Uint8Array.from('.....' + '.###.' + '.#...' + '.....', (dot) =>
      dot === '#' ? 0 : 255,
    )
    const run = inFolder({ 'l.png': encode({ width: 5, height: 4, channels: 1, data }) })
    const { stdout } = run('generate - --mask l.png --size 3x2 --seed 1')
    expect(JSON.parse(stdout).cells).toEqual(['...', '.--'])
    expect(run('solve -', stdout).stdout.split('\n').slice(3, 5)).toEqual([
      '  S0|',
      '+---+   +   +',
    ])
    expect(run('generate - --mask none.png').stderr).toContain('Cannot read none.png')
    expect(run('generate - --mask l.png --shape star').stderr).toContain('A maze has one shape.')
  })
})

test('mazeroom book writes the same PDF for the same seed, and prints a seed that it chose', () => {
  const run = inFolder({})
  const first = run('book - --count 5 --levels 1-2 --grid hexagon,round --shape none')
  const [, seed] = /--seed (\d+)/.exec(first.stderr)
  expect(first.bytes.toString('latin1')).toMatch(/^%PDF.*\/Count 8 /s)
  expect(
    run(
      `book - --count 5 --levels 1-2 --grid hexagon --grid round --shape none --seed ${seed}`,
    ).bytes.equals(first.bytes),
  ).toBe(true)
  expect(run('book a.pdf --grid octagon')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Choose from square'),
  })
})
