import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { mazeroom, scratchFolder } from '../../support/cli.ts'
import { solver, solverFile } from '../../support/solvers.ts'

/** Depth-first search is wrong on it, and the teleporter is of no use. */
const OPEN = ',,,,\n,,,,\n,,,,\nL,,,,\n,T,,,\n'
const script = (source) => [process.execPath, '-e', source]

/** `flags` are split at spaces. */
function runTest(flags, command, files = {}) {
  const folder = scratchFolder()
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
  const run = mazeroom(['test', ...flags.split(' ').filter(Boolean), '--', ...command], '', folder)
  const read = (name) => readFileSync(join(folder, name), 'utf8')
  const logged = () => read('log').trimEnd().split('\n').map(JSON.parse)
  return { ...run, folder, read, logged, json: flags.includes('--json') && JSON.parse(run.stdout) }
}

const names = ({ bugs }) => bugs.map(({ name }) => name)

test('a right program passes the whole set, strictly too, and nothing is saved', () => {
  const run = runTest('--strict', solver('{maze}'))
  expect(run).toMatchObject({ status: 0, stdout: 'Passed 43 of 43 mazes.\n', stderr: '' })
  expect(readdirSync(run.folder)).toEqual([])
})

test('a failure is named, drawn and saved beside a file of that name, and fails again', () => {
  const command = solver('--bug', 'stack', '{maze}')
  const run = runTest('--count 6', command, { 'smallest-failure.csv': 'mine' })
  expect(run.status).toBe(1)
  expect(run.stdout).toContain('Likely bug: The search is depth-first.')
  expect(run.stdout).toContain(
    [
      'Your path      A shortest path',
      '+---------+    +---------+',
      '| S0 T  L |    | S0 T1 L1|',
      '| 1! .  . |    | .  .  2 |',
    ].join('\n'),
  )
  expect(run.stdout).toMatch(
    /\n {2}mazeroom test smallest-failure-2.csv -- .* --bug stack "\{maze\}"\n$/,
  )
  expect([run.read('smallest-failure.csv'), run.read('smallest-failure-2.csv')]).toEqual([
    'mine',
    ',T,L\n,,\n,,\n',
  ])
  const again = mazeroom(
    ['check', 'smallest-failure-2.csv', '-'],
    '(0,0) (0,1) (0,2) (1,2) (2,2)',
    run.folder,
  )
  expect(again.stdout).toContain('1 step longer')
})

test('a wrong path is not shrunk to a crash on a maze too small for the program', () => {
  const command = solver('--bug', 'stack', '--smallest', '4')
  const { json } = runTest('open.csv --json', command, { 'open.csv': OPEN })
  expect(json).toMatchObject({ passed: 0, failed: 1, smallest: { verdict: 'longer', width: 4 } })
})

test('with --size, every maze has that size, one entrance and one exit', () => {
  const run = runTest(
    '--to walls --size 4 --strict --json',
    solver('--order', 'RDUL', '--log', 'log'),
  )
  expect(names(run.json)).toEqual(['neighbour-order'])
  expect(run.json.smallest).toMatchObject({
    verdict: 'shortest',
    message: expect.stringContaining('tie'),
  })
  expect(run.logged()).toHaveLength(run.json.runs)
  for (const file of run.logged()) {
    expect(file).toMatch(/^4,4\n/)
    expect(file.match(/^(0|4|8|12),.,.,0,/gm)).toHaveLength(1)
    expect(file.match(/^(3|7|11|15),0,/gm)).toHaveLength(1)
  }
})

test('a size that is built in is noticed, and kept while shrinking', () => {
  const { json } = runTest('open.csv --json', solver('--bug', 'stack', '--size', '5'), {
    'open.csv': OPEN,
  })
  expect(json.advice).toEqual([expect.stringContaining('add --size 5')])
  expect(json).toMatchObject({ smallest: { width: 5 }, bugs: [{ name: 'depth-first' }] })
})

test('a right program that cannot run beside itself passes', () => {
  const source = `fs.writeFileSync('lock', '', { flag: 'wx' })
    process.on('exit', () => fs.rmSync('lock'))
    import(${JSON.stringify(pathToFileURL(solverFile('solver.mjs')))})`
  expect(runTest('--count 8 --jobs 4', script(source)).stdout).toBe('Passed 8 of 8 mazes.\n')
})

describe('conventions', () => {
  test('any one will do, unless the rules are strict', () => {
    const command = solver('--print', 'rows-first')
    expect(runTest('--count 6 --json', command).json).toMatchObject({
      failed: 0,
      conventions: ['swapped'],
    })
    const strict = runTest('--count 6 --strict --json', command).json
    expect(strict).toMatchObject({ bugs: [{ name: 'swapped' }], smallest: { verdict: 'illegal' } })
  })

  test('is found out even where the only maze does not show it', () => {
    const files = { 'own.csv': ',W,,\n,,,\n,,,T\nL,,,\n' }
    const { json } = runTest('own.csv --json', solver('--print', 'rows-first'), files)
    expect(json).toMatchObject({ failed: 0, conventions: ['swapped'] })
  })

  test('two in one program fail', () => {
    const { json } = runTest('--count 9 --json', solver('--print', 'mixed'))
    const notes = json.results.filter(({ passed }) => !passed).map(({ notes }) => notes.at(-1))
    expect(notes).toContainEqual(expect.stringContaining('must keep one convention'))
  })
})

test.each([
  [[], 2],
  [['--size', '5'], 5],
])(
  'a solver that drops empty fields, with %j, is named and shrinks to a side of %i',
  (flags, width) => {
    const { json } = runTest('own.csv --json', solver('--bug', 'split', ...flags), {
      'own.csv': OPEN,
    })
    expect(json).toMatchObject({ bugs: [{ name: 'trailing-fields' }], smallest: { width } })
  },
)

test('a path that only lacks its last cell is given no name', () => {
  const { json } = runTest('--count 8 --json', solver('--print', 'without-goal'))
  expect([json.smallest.verdict, json.bugs]).toEqual(['stops-short', []])
})

test('a program that only ever floods is given up on', () => {
  const flood = script('for (;;) try { fs.writeSync(1, "x".repeat(1e6)) } catch {}')
  const { results } = runTest('--count 10 --json', flood).json
  expect(results.map(({ cause }) => cause)).toEqual(Array(10).fill('flood'))
  expect(results.filter(({ message }) => message.startsWith('Not run'))).toHaveLength(2)
})

describe('a program that gives no answer', () => {
  const files = { 'tiny.csv': ',T\nL,\n' }

  test.each([
    ['throw new Error("\\x1b]0;title\\x07 oh")', 'crashed', 'exit'],
    ['for (;;) try { fs.writeSync(1, "x".repeat(1e5)) } catch {}', 'crashed', 'flood'],
    ['', 'unreadable', undefined],
  ])('%s is %s', (source, verdict, cause) => {
    const { status, json } = runTest('tiny.csv --json', script(source), files)
    expect([status, json.results[0].verdict, json.results[0].cause, json.bugs]).toEqual([
      1,
      verdict,
      cause,
      [],
    ])
  })

  test('cannot steer the terminal', () => {
    const source =
      'console.log("\\x1b[2J\\x9b\\x07"); console.error("Error: \\x1b]0;x\\x07\\b"); process.exit(3)'
    const { stdout } = runTest('tiny.csv', script(source), files)
    expect(stdout).toContain('Crashed with exit status 3')
    expect(stdout).toContain('on standard input, since the command has no {maze}')
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u)
  })

  test('and loops where there is no route is timed out, and named', () => {
    const { json } = runTest('--count 5 --timeout 2 --json', solver('--bug', 'no-route-loop'))
    expect(json).toMatchObject({ failed: 1, bugs: [{ name: 'no-route' }] })
    expect(json.smallest).toMatchObject({
      verdict: 'timed-out',
      cause: 'timeout',
      maze: ',T\nL,W\n',
    })
  })

  test('and never ends is given up on', () => {
    const { json } = runTest('--timeout 0.05 --json', script('for (;;);'))
    expect(json).toMatchObject({ passed: 0, failed: 43, smallest: { verdict: 'timed-out' } })
    expect(json.runs).toBeLessThan(15)
  })

  test('and does not exist stops the test, with valid JSON', () => {
    const { status, stderr, json } = runTest('--json', ['mazeroom-has-no-such-command'])
    expect([status, stderr]).toEqual([
      2,
      'error: Could not start "mazeroom-has-no-such-command": there is no such command.\n',
    ])
    expect(json).toMatchObject({ passed: 0, runs: 0, smallest: null })
    expect(json.results[0]).toMatchObject({ verdict: 'crashed', cause: 'missing' })
  })

  test('but "No path" with status 1 is an answer, unless it has a stack trace', () => {
    const verdictOf = (source) =>
      runTest('shut.csv --json', script(source), { 'shut.csv': ',T\nL,W\n' }).json.results[0]
        .verdict
    expect(verdictOf('console.error("No path"); process.exit(1)')).toBe('shortest')
    expect(verdictOf('console.log("No path"); throw new Error("No path")')).toBe('crashed')
  })
})

describe('given mazes', () => {
  test('reach the program byte for byte, in their own format', () => {
    const file = 'S.#\r\n..G\r\n\r\n'
    const run = runTest('own.txt', solver('--log', 'log'), { 'own.txt': file })
    expect([run.status, run.logged()]).toEqual([0, [file]])
  })

  test('are judged as the other format holds them, with a warning', () => {
    const run = runTest('own.txt --to tiles', solver(), { 'own.txt': '.S#\n..G\n' })
    expect(run).toMatchObject({
      status: 0,
      stderr: 'warning: own.txt: The start moves from (1,0) to (0,0).\n',
    })
  })

  test('are not shrunk if the program cannot read the files that Mazeroom writes', () => {
    const source = 'console.log(fs.readFileSync(0, "utf8").includes(";") ? "(0,0) (0,1)" : "what?")'
    const file = ';;T\n;;\nL;;\n'
    const { json } = runTest('own.csv --json', script(source), { 'own.csv': file })
    expect(json).toMatchObject({
      smallest: { maze: file },
      advice: [expect.stringContaining('not made smaller')],
    })
  })

  test.each([
    ['a.csv b.txt', 'several formats, such as tiles and text'],
    ['a.csv --size 4', 'a.csv is 5×5, but --size is 4.'],
    ['c.csv', 'Cannot read c.csv'],
    ['--size 3x4', 'the mazes are square'],
    ['--to micromouse-binary --size 8', 'only 16×16 or 32×32'],
    ['--build a|b', 'cannot have | in it'],
  ])('%s is refused', (flags, cause) => {
    const run = runTest(flags, solver(), { 'a.csv': OPEN, 'b.txt': 'S.#\n..G\n' })
    expect(run).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) })
  })
})

test('--gradescope gives a point a maze, and plain text', () => {
  const run = runTest(
    '--count 5 --gradescope results/results.json',
    solver('--bug', 'no-route-goal'),
  )
  const results = JSON.parse(run.read('results/results.json'))
  expect(results).toMatchObject({ score: 4, output_format: 'text', test_output_format: 'text' })
  expect(results.output).toMatch(/no route is not handled[\s\S]*The file of this maze:\n,T\nL,W\n/)
  expect(results.tests[2]).toMatchObject({
    name: 'no-route',
    score: 0,
    max_score: 1,
    status: 'failed',
  })
})

describe('testset', () => {
  test('writes mazes that test reads, and answers that check accepts', () => {
    const folder = scratchFolder()
    const at = (...args) => mazeroom(args, '', folder)
    const flags = ['testset', 'set', '--to', 'walls', '--size', '3', '--count', '6']
    expect(at(...flags).stdout).toContain('Wrote 6 mazes as walls')
    expect(readFileSync(join(folder, 'set/answers/01-no-route.txt'), 'utf8')).toBe('No path\n')
    expect(at('check', 'set/02-must-go-up.txt', 'set/answers/02-must-go-up.txt').status).toBe(0)
    expect(at('test', 'set', '--strict', '--', ...solver())).toMatchObject({
      stdout: 'Passed 6 of 6 mazes.\n',
      stderr: '',
    })
    expect(at(...flags).status).toBe(0)
  })

  test('writes nothing among other files', () => {
    const folder = scratchFolder()
    writeFileSync(join(folder, '01-open.csv'), 'mine')
    expect(mazeroom(['testset', folder])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('is there already'),
    })
    expect([
      readFileSync(join(folder, '01-open.csv'), 'utf8'),
      existsSync(join(folder, 'answers')),
    ]).toEqual(['mine', false])
  })
})
