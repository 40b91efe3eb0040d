import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { mazeroom } from '../../support/cli.ts'
import { mouseThat, SMALL_CONTEST, sampleMouse } from '../../support/micromouse.ts'

const FLOOD_FILL = [process.execPath, sampleMouse('flood-fill.mjs')]
const WALL_FOLLOWER = [process.execPath, sampleMouse('wall-follower.mjs')]

function mouse(flags, command, maze = SMALL_CONTEST) {
  return mazeroom(['mouse', '-', ...flags, '--', ...command], maze)
}

test('a flood fill reaches the goal, and does better after a reset there', () => {
  const once = mouse(['--json'], FLOOD_FILL)
  expect([once.status, once.stderr]).toEqual([0, ''])
  const first = JSON.parse(once.stdout)
  expect(first).toMatchObject({ reached: true, crashes: 0, ending: 'exited', warnings: [] })
  expect(first.stats['best-run-distance']).toBe(first.moves)

  const { stats } = JSON.parse(mouse(['--json', '--reset-after', 'goal'], FLOOD_FILL).stdout)
  expect(stats).toMatchObject({
    'total-distance': first.moves + 11,
    'current-run-distance': 11,
    'current-run-effective-distance': 26,
  })
  expect(first.moves).toBeGreaterThan(11)
})

test('a mouse that never exits is stopped at --max-moves, and its log is shown', () => {
  const { status, stdout, stderr } = mouse(['--max-moves', '7'], WALL_FOLLOWER)
  expect([status, stderr]).toEqual([1, 'Following the wall\n'])
  expect(stdout.split('\n')).toEqual([
    'Did not reach the goal. Score: 2000 (lower is better).',
    '7 moves, 0 crashes, 8 of 36 cells visited.',
    'Stopped at the limit of 7 moves.',
    '',
    '           Distance  Effective      Turns',
    'Last run          7          7          1',
    'Total             7          7          1',
    '',
  ])
  expect(mouse(['--max-moves', '7', '--quiet'], WALL_FOLLOWER).stderr).toBe('')
})

test('a crash is placed as the mouse counts, and its output cannot steer the terminal', () => {
  const { stdout, stderr } = mouse(
    [],
    mouseThat("console.error('\\x1b[31m50%s\\tdone\\x07'); tell('\\x9bhi'); ask('moveForward 9')"),
  )
  expect(stdout).toContain('First crash: move 1, facing north in (0,5), counted from the bottom')
  expect(stderr).toContain('50%s\tdone \n')
  expect(stderr).toContain('warning: Ignored 1 line with no valid command, beginning with " hi".')
})

test('the flags that a warning names make the maze one for mice', () => {
  const maze = 'S..\n...\n..G\n'
  expect(mouse([], mouseThat(''), maze).stderr).toMatch(/--start 0,2\..*--goal 1,1\./s)
  const { status, stderr } = mouse(['--start', '0,2', '--goal', '1,1'], FLOOD_FILL, maze)
  expect([status, stderr]).toEqual([0, ''])
})

test.each([
  [['-', '--', 'no-such-mouse'], 'Could not start "no-such-mouse": there is no such command.'],
  [['-', 'python'], "Give the program's command after --"],
  [['--', 'python', 'Main.py'], 'Give one maze before --'],
  [['-', '--max-moves', '0', '--', 'python'], 'Expected a whole number above 0.'],
  [['-', '--reset-after', 'soon', '--', 'python'], 'above 0, or "goal".'],
])('mouse %j is bad usage', (args, message) => {
  const { status, stdout, stderr } = mazeroom(['mouse', ...args], SMALL_CONTEST)
  expect([status, stdout]).toEqual([2, ''])
  expect(stderr).toContain(message)
})

if (process.env.CI || spawnSync('python3', ['--version']).status === 0) {
  test('a mouse in Python reads the same score that is reported', () => {
    const { stdout, stderr } = mouse(['--json'], ['python3', sampleMouse('wall_follower.py')])
    const { reached, stats } = JSON.parse(stdout)
    expect([reached, Number(stderr.split(' ')[1])]).toEqual([true, stats.score])
  })
}
