import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, test } from 'vitest'
import { version } from '../../../package.json'
import { BIN, fixture, mazeroom } from '../../support/cli.ts'
import { drawn } from '../../support/mazes.ts'
import { drawMaze, drawPhoto } from '../../support/pictures.ts'

const openTiles = (side) => `${','.repeat(side - 1)}\n`.repeat(side)

test('draws a block maze with its steps numbered and names the jump', () => {
  const { status, stdout } = mazeroom(['solve', '-'], ',W,L\nT,W,\n')
  expect(status).toBe(0)
  expect(stdout.split('\n')).toEqual([
    '+---------+',
    '| S0### L1|',
    '| T1### G2|',
    '+---------+',
    '',
    '2 steps from (0,0) to (2,1), jumping from (0,1) to (2,0).',
    'Cells by index: 0 3 2 5',
    '',
  ])
})

test('draws a thin-wall maze with gaps at its entrance and exit', () => {
  const { stdout } = mazeroom(['solve', fixture('maze4x4.txt')])
  expect(stdout).toContain('\n  S0|   | 4   5 |\n+---+   +   +   +\n|             G6\n')
  expect(stdout).toContain('8 4 5 6 10 11 15')
})

test('prints JSON for scripts', () => {
  const { stdout } = mazeroom(
    ['solve', '-', '--json', '--start', '1,0', '--goal', '0,1'],
    ',\nW,\n',
  )
  expect(JSON.parse(stdout)).toEqual({
    format: 'tiles',
    width: 2,
    height: 2,
    start: [1, 0],
    goals: [[0, 1]],
    steps: null,
    cost: null,
    path: [],
    warnings: [],
  })
  const solved = JSON.parse(mazeroom(['solve', fixture('map1.csv'), '--json']).stdout)
  expect([solved.steps, solved.cost, solved.path.length]).toEqual([40, 40, 42])
})

test('exits 1 and says why when there is no route', () => {
  const { status, stdout } = mazeroom(['solve', '-'], ',\n,W\n')
  expect(status).toBe(1)
  expect(stdout).toContain('No route: a wall covers the goal.')
})

test('gives up numbers, then the drawing, as a maze grows', () => {
  expect(mazeroom(['solve', '-'], openTiles(100)).stdout).toContain('| S * * *')
  expect(mazeroom(['solve', '-'], openTiles(300)).stdout).toMatch(
    /^The maze is 300×300.*\n\n598 steps/,
  )
})

test.each([
  [['solve', '-'], 'Line 2, column 2: Unknown symbol "?"'],
  [['solve', 'absent.csv'], 'Cannot read absent.csv: no such file or directory.'],
  [['solve', '.'], 'Cannot read .: illegal operation on a directory.'],
  [['solve', fixture('map1.csv'), '--start', '10,0'], 'not a cell of this 10×10 maze'],
  [['solve', '-', '--goal', 'here'], 'Expected two whole numbers'],
  [['solve', '-', '--from', 'doc'], 'Allowed choices are json, tiles'],
  [['solve'], "missing required argument 'file'"],
])('%j exits 2 with the cause and no stack trace', (args, cause) => {
  const { status, stdout, stderr } = mazeroom(args, 'W,\n,?\n')
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' })
  expect(stderr).toContain(cause)
  expect(stderr).not.toMatch(/^\s+at /m)
})

test('answers --version and --help', () => {
  expect(mazeroom(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` })
  expect(mazeroom(['solve', '--help'])).toMatchObject({ status: 0, stderr: '' })
})

/** One corridor that winds through every second row. */
function snake(side) {
  const row = (y) =>
    Array.from({ length: side }, (_, x) => (y % 2 && x !== (y % 4 === 1 ? side - 1 : 0) ? 'W' : ''))
  return Array.from({ length: side }, (_, y) => row(y)).join('\n')
}

test('long output through a pipe is not cut', () => {
  const { path } = JSON.parse(mazeroom(['solve', '-', '--json'], snake(501)).stdout)
  expect(path).toHaveLength(251 * 501 + 250)
})

test('a reader that closes the pipe early is no fault', async () => {
  const child = spawn(process.execPath, [BIN, 'solve', '-', '--json'])
  child.stdin.end(snake(501))
  child.stdout.once('data', () => child.stdout.destroy())
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')])
  expect({ status, stderr }).toEqual({ status: 0, stderr: [] })
})

test('a mistyped command is named, with the likely one', () => {
  const { status, stderr } = mazeroom(['slove'])
  expect(status).toBe(2)
  expect(stderr).toMatch(/unknown command 'slove'.*solve/s)
})

test('an unknown symbol is answered with the flag that settles it', () => {
  const { status, stderr } = mazeroom(['solve', '-'], ',W,\n,Q,\nW,,\n')
  expect([status, stderr]).toEqual([2, expect.stringMatching(/Line 2, column 2.*--wall SYMBOLS/)])
})

test('--cells gives a picture its grid, and a refusal names the flag', () => {
  const picture = drawMaze(drawn('..##.. ..##.. ...... ......'), { format: 'bmp' })
  expect(mazeroom(['solve', '-', '--cells', '6x4'], picture).stdout).toContain('8 steps')
  expect(mazeroom(['solve', '-', '--cells', '6'], picture).stderr).toContain('such as 20x15')
  expect(mazeroom(['solve', '-'], drawPhoto(1)).stderr).toContain('give --cells COLUMNSxROWS')
})

test('--layer chooses a Tiled layer, and a guess names the flag', () => {
  const layer = (name, data) => ({ name, data, width: 2, height: 2 })
  const map = JSON.stringify({ layers: [layer('Day', [0, 1, 0, 0]), layer('Night', [0, 1, 1, 0])] })
  expect(mazeroom(['solve', '-'], map).stderr).toContain('give --layer NAME')
  expect(mazeroom(['solve', '-', '--layer', 'Night'], map).stdout).toContain('No route')
})
