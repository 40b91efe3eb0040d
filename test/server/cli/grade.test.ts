import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import Papa from 'papaparse'
import { expect, onTestFinished, test } from 'vitest'
import { BIN, ENVIRONMENT, mazeroom, scratchFolder } from '../../support/cli.ts'
import { solverFile } from '../../support/solvers.ts'

const PROGRAM = ['--', process.execPath, 'main.mjs']
const solving = (...flags) =>
  `process.argv.push(...${JSON.stringify(flags)}); await import('${pathToFileURL(solverFile('solver.mjs'))}')`

/** A folder with `class` in it, and there a folder for each student, with that `main.mjs` or empty. */
function classOf(students) {
  const folder = scratchFolder()
  for (const [name, source] of Object.entries(students)) {
    mkdirSync(join(folder, 'class', name), { recursive: true })
    if (source !== null) writeFileSync(join(folder, 'class', name, 'main.mjs'), source)
  }
  writeFileSync(join(folder, 'tiny.csv'), ',T\nL,\n')
  const read = (name) => readFileSync(join(folder, name), 'utf8')
  return {
    folder,
    read,
    grade: (...args) => mazeroom(['grade', 'class', ...args], '', folder),
    marks: (name = 'marks.csv') =>
      Papa.parse(read(name), { header: true, skipEmptyLines: true }).data,
  }
}

test('marks each student whatever the others do, and keeps names as text', () => {
  const { folder, grade, marks, read } = classOf({
    '=cmd': solving(),
    '007': solving('--bug', 'ignores-jump'),
    '1-2': 'this does not compile',
    empty: null,
    flood: 'import fs from "node:fs"; for (;;) try { fs.writeSync(1, "x".repeat(1e5)) } catch {}',
    'Zoë 李': solving('--bug', 'no-route-crash'),
  })
  writeFileSync(join(folder, 'marks.csv'), 'mine')
  const build = `"${process.execPath}" --check *.mjs`
  const run = grade('--count', '6', '--build', build, '--gradescope', 'results.json', ...PROGRAM)
  expect(run.status).toBe(1)
  expect(run.stderr).toMatch(/^\[\d\/6\] =cmd: 6 of 6$/m)
  expect(run.stdout).toContain('The marks are in marks-2.csv. Feedback is in marks-2-feedback.')
  expect(read('marks.csv')).toBe('mine')
  expect(
    marks('marks-2.csv').map((row) => [row.student, row.passed, row.status, row['likely bug']]),
  ).toEqual([
    ["'=cmd", '6', 'passed', ''],
    ["'1-2", '0', 'build failed', ''],
    ["'007", '1', 'failed', 'ignored-teleporter'],
    ['empty', '0', 'empty folder', ''],
    ['flood', '0', 'failed', ''],
    ['Zoë 李', '5', 'failed', 'no-route'],
  ])
  const feedback = (name) => read(join('marks-2-feedback', name))
  expect(feedback('1-2.txt')).toContain('SyntaxError')
  expect(feedback('flood.txt')).toContain('Stopped for printing more than 20 MB.')
  expect(feedback('Zoë 李.smallest.csv')).toBe(',T\nL,W\n')
  expect(JSON.parse(feedback('Zoë 李.results.json')).score).toBe(5)
})

test('a run that times out beside another is repeated alone', () => {
  // Each waits for ever on its first run, as if it had been starved.
  const starved = `import fs from 'node:fs'
    if (!fs.existsSync('ran')) { fs.writeFileSync('ran', ''); for (;;); }
    ${solving()}`
  const { grade } = classOf({ ana: starved, ben: starved, loop: 'for (;;);' })
  const run = grade('tiny.csv', '--jobs', '3', '--timeout', '2', '--json', ...PROGRAM)
  const verdicts = JSON.parse(run.stdout).students.map(({ results }) => results[0].verdict)
  expect(verdicts).toEqual(['shortest', 'shortest', 'timed-out'])
})

test('Ctrl+C keeps the marks so far, and ends the program', async () => {
  const waiting =
    'import fs from "node:fs"; fs.writeFileSync("pid", String(process.pid)); setTimeout(() => {}, 50_000)'
  const { folder, marks, read } = classOf({ ana: solving(), ben: waiting })
  const args = [BIN, 'grade', 'class', 'tiny.csv', '--jobs', '1', '--timeout', '50', ...PROGRAM]
  const child = spawn(process.execPath, args, { cwd: folder, env: ENVIRONMENT })
  onTestFinished(() => child.kill())
  const stderr = child.stderr.toArray()
  await expect.poll(() => read('class/ben/pid')).toMatch(/\d/)
  child.kill('SIGINT')
  await once(child, 'close')
  expect((await stderr).join('')).toContain('Stopped. The marks of 1 student are in marks.csv.')
  expect(marks()).toMatchObject([
    { passed: '1' },
    { student: 'ben', passed: '', status: 'not marked' },
  ])
  await expect.poll(() => isRunning(Number(read('class/ben/pid')))).toBe(false)
})

/** One that has ended but was never waited for still has its id. */
function isRunning(pid) {
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', `${pid}`], { encoding: 'utf8' })
  return /^\s*[^Z\s]/.test(stdout)
}

test("a command missing for everyone writes no marks, but a student's own is that student's zero", () => {
  const { folder, grade, marks } = classOf({ ana: solving() })
  const run = grade('--json', '--', 'mazeroom-has-no-such-command')
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('no such command') })
  expect([JSON.parse(run.stdout).students, existsSync(join(folder, 'marks.csv'))]).toEqual([
    [],
    false,
  ])
  expect(grade('--gradescope', 'results.json', '--', './maze').status).toBe(1)
  expect(marks()).toMatchObject([{ student: 'ana', passed: '0', status: 'no program' }])
  expect(readdirSync(folder)).toContain('results.json')
})

test('a folder with no folders in it is refused', () => {
  const run = mazeroom(['grade', scratchFolder(), ...PROGRAM])
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('has no folders in it') })
})
