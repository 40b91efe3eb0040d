import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { SEARCH_NAMES } from '../../../common/search/names.ts'
import { fixture, mazeroom, scratchFolder } from '../../support/cli.ts'

const SMALL = fixture('maze4x4.txt')
const MAP = fixture('map1.csv')

function handIn(paths) {
  const folder = scratchFolder()
  return Object.entries(paths).map(([name, text]) => {
    if (text !== null) writeFileSync(join(folder, name), text)
    return join(folder, name)
  })
}

describe('mazeroom check', () => {
  test.each([
    ['[8, 4, 5, 6, 10, 11, 15]', 0, '-: A shortest path: 6 steps.\n'],
    [
      '15 11 10 6 5 4 8',
      0,
      '-: A shortest path: 6 steps.\n  The path is reversed, and was read that way.\n',
    ],
    ['8 4 5', 1, '-: Stops short: legal for 2 steps, but (1,1) is not a goal.\n'],
    ['eight', 2, ''],
  ])('given %s exits with %i', (path, status, stdout) => {
    expect(mazeroom(['check', SMALL, '-'], path)).toMatchObject({ status, stdout })
  })

  test('goes on past a missing file and an unreadable one', () => {
    const files = handIn({ ana: null, ben: '8 4 x', cleo: 'URRDRD', dev: '8 5' })
    const { status, stdout, stderr } = mazeroom(['check', SMALL, ...files, '--json'])
    const { shortest, results } = JSON.parse(stdout)
    expect([status, shortest]).toEqual([2, { steps: 6, cost: 6 }])
    expect(results).toMatchObject([
      { file: files[0], verdict: 'unreadable', message: expect.stringMatching(/no such file/) },
      {
        file: files[1],
        verdict: 'unreadable',
        message: expect.stringMatching(/^Line 1, column 5/),
      },
      { file: files[2], verdict: 'shortest', steps: 6 },
      { file: files[3], verdict: 'illegal', offence: 'diagonal', step: 1, path: [[0, 2]] },
    ])
    expect(stderr.match(/^error: /gm)).toHaveLength(2)
  })

  test('accepts every path that Mazeroom itself writes', () => {
    const exported = (form) => mazeroom(['convert', MAP, '-', '--to', `path-${form}`]).stdout
    const files = handIn({
      text: mazeroom(['solve', MAP]).stdout,
      json: mazeroom(['solve', MAP, '--json']).stdout,
      coordinates: exported('coordinates'),
      indices: exported('indices'),
      directions: exported('directions'),
    })
    const lines = files.map((file) => `${file}: A shortest path: 40 steps.\n`)
    expect(mazeroom(['check', MAP, ...files])).toMatchObject({
      status: 0,
      stdout: `${lines.join('')}\nShortest: 5 of 5.\n`,
    })
  })

  test('accepts what solve prints for a maze with no route', () => {
    const [maze] = handIn({ maze: 'S.#\n.#.\n#.G\n' })
    for (const flags of [[], ['--json']]) {
      const { stdout } = mazeroom(['solve', maze, ...flags])
      expect(mazeroom(['check', maze, '-'], stdout)).toMatchObject({
        status: 0,
        stdout: expect.stringMatching(/^-: Right: there is no path\./),
      })
    }
  })

  test('gives the first wrong turn and the visited cells as JSON', () => {
    const printed = 'Visited: 8 4 12\nPath: 8 4 8 4 5 6 10 11 15'
    const { results } = JSON.parse(mazeroom(['check', SMALL, '-', '--json'], printed).stdout)
    expect(results[0]).toMatchObject({ verdict: 'longer', wrongTurn: 2 })
    expect(results[0].visited.join(' ')).toBe('0,2 0,1 0,3')
  })

  test('checks the files in a folder by name, but not the maze or hidden ones', () => {
    const [ten, two, maze] = handIn({
      p10: '6\nURRDRD',
      p2: '7\n8 4 5 6 10 11 15',
      maze: readFileSync(SMALL),
      '.DS_Store': 'junk',
    })
    mkdirSync(join(dirname(maze), 'late'))
    expect(mazeroom(['check', maze, dirname(maze)])).toMatchObject({
      status: 0,
      stdout: `${two}: A shortest path: 6 steps.\n${ten}: A shortest path: 6 steps.\n\nShortest: 2 of 2.\n`,
      stderr: expect.stringMatching(/late is a folder within a folder/),
    })
  })

  test('does not pass an empty folder', () => {
    const { status, stderr } = mazeroom(['check', SMALL, scratchFolder()])
    expect([status, stderr]).toEqual([2, expect.stringMatching(/has no file to check/)])
  })

  test('--conventions settles a path that could be read either way', () => {
    const [maze] = handIn({ 'maze.csv': ',W,\n,,\n,,\n' })
    const check = (...flags) =>
      mazeroom(['check', maze, '-', ...flags], '(0,0) (1,0) (1,1) (1,2) (2,2)')
    expect(check()).toMatchObject({ status: 1, stdout: expect.stringMatching(/If the path swaps/) })
    expect(check('--conventions', 'swapped').status).toBe(0)
    expect(check('--conventions', 'rows')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/some of swapped/),
    })
  })

  test('refuses to read standard input twice', () => {
    const { status, stderr } = mazeroom(['check', '-', '-'])
    expect([status, stderr]).toEqual([2, expect.stringMatching(/only once/)])
  })
})

describe('mazeroom solve --algorithm', () => {
  test.each(SEARCH_NAMES)('%s gives a path that is legal, and counts what it expanded', (name) => {
    const { stdout } = mazeroom(['solve', MAP, '--json', '--algorithm', name])
    const { steps, expanded } = JSON.parse(stdout)
    const [checked] = JSON.parse(mazeroom(['check', MAP, '-', '--json'], stdout).stdout).results
    expect(checked).toMatchObject({ steps, verdict: steps === 40 ? 'shortest' : 'longer' })
    expect(expanded).toBeGreaterThanOrEqual(name === 'jps' ? 2 : steps)
  })

  test('says when the path is not the shortest', () => {
    const { status, stdout } = mazeroom(['solve', MAP, '--algorithm', 'dfs'])
    expect(status).toBe(0)
    expect(stdout).toMatch(
      /Expanded \d+ cells\. Found \d+ steps, but the shortest path has 40 steps/,
    )
  })
})
