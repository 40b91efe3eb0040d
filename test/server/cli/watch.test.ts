import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { terrainInk } from '../../../common/document/ink.ts'
import { paintDabs } from '../../../common/document/paint.ts'
import { writeJson } from '../../../common/formats/json.ts'
import { SOLID } from '../../../common/maze/cell.ts'
import { fingerprintOf } from '../../../common/maze/fingerprint.ts'
import { blankMaze } from '../../../common/maze/maze.ts'
import { unpackTrace } from '../../../common/protocol/trace.ts'
import { nameOf } from '../../../server/programs/room/shown-program.ts'
import { scratchFolder, start } from '../../support/cli.ts'
import { joinRoom, mazeOf } from '../../support/clients.ts'
import { family } from '../../support/family.ts'
import { mouseThat, SMALL_CONTEST, sampleMouse } from '../../support/micromouse.ts'
import { relayTo } from '../../support/relay.ts'
import { fileOf } from '../../support/rooms.ts'
import { sharedServerInProcess } from '../../support/server.ts'
import { solver } from '../../support/solvers.ts'
import { programsIn, untilReport, watch } from '../../support/watching.ts'

async function hosted(file = fileOf('..... ..... .....')) {
  const server = await sharedServerInProcess()
  const room = await server.createRoom(file)
  const host = await joinRoom(room, { role: 'host' })
  const wall = (...cells) =>
    host.shared.value.edit(paintDabs(cells.map((cell) => [...cell, terrainInk(SOLID)])))
  /** Waits for a report on the maze as it is now. */
  const reported = (like) => untilReport(host, { maze: fingerprintOf(mazeOf(host)), ...like })
  return { server, room, link: room.links.view, host, wall, reported }
}

test('the verdict follows the edits, with the path to draw', async () => {
  const { link, host, wall, reported } = await hosted()
  const running = watch(link, solver('--bug', 'never-U'))
  const { trace } = await reported({ verdict: 'shortest' })
  expect([...unpackTrace(trace).solver.cells]).toEqual([0, 1, 2, 3, 4, 9, 14])
  expect(programsIn(host)[0].name).toBe('solver.mjs')
  wall([1, 0], [1, 1], [3, 1], [3, 2])
  await reported({ verdict: 'stops-short' })
  wall([2, 1])
  await reported({ verdict: 'shortest' })
  await expect
    .poll(() => running.stdout)
    .toMatch(/^A shortest path: 6 steps\.\nStops short.*\n.*no route/s)
  await running.stop()
  await expect.poll(() => programsIn(host)).toEqual([])
})

test.each([
  ['shortest', []],
  ['shortest', ['--size', '5']],
  ['illegal', ['--bug', 'through-R']],
])(
  'a path of (row, column) pairs is %s, whatever its mirror image is: %j',
  async (verdict, words) => {
    const { link, reported } = await hosted(fileOf('.#... ..... ..... ..... .....'))
    watch(link, solver('--print', 'rows-first', ...words))
    await reported({ verdict, notes: [expect.stringMatching(/swaps x and y/)] })
  },
)

test('a maze on another grid is given as json', async () => {
  const { link, reported } = await hosted(writeJson(blankMaze('thin', 2, 2, 'round')))
  const program = 'console.log(JSON.parse(fs.readFileSync(0)).start && "(0,1) (0,0)")'
  watch(link, [process.execPath, '-e', program])
  await reported({ verdict: 'shortest' })
})

test('a run that hangs on an outdated maze gives way to the newest', async () => {
  const { link, wall, reported } = await hosted()
  const running = watch(link, solver('--bug', 'loops-without-walls'), '--timeout', '600')
  await expect.poll(() => running.stderr).toContain('Ctrl+C')
  wall([1, 0])
  await reported({ verdict: 'shortest' })
})

test('saving the program runs it again, and a crash is shown with its trace', async () => {
  const { link, reported } = await hosted()
  const file = join(scratchFolder(), 'solver.js')
  writeFileSync(file, 'throw new Error("\\x1b[2J" + "é".repeat(9000))')
  const running = watch(link, [process.execPath, file])
  await reported({ verdict: 'crashed', message: expect.stringMatching(/1: Error: é+$/) })
  await expect.poll(() => running.stdout).toContain('solver.js:1')
  expect(running.stdout).not.toContain('\x1b')
  writeFileSync(file, 'setInterval(() => {}, 99)')
  await reported({ verdict: 'running' })
  writeFileSync(file, 'console.log("RRRRDD")')
  await reported({ verdict: 'shortest' })
})

test('a file that the program writes does not count as a save', async () => {
  const { link, reported } = await hosted()
  const log = join(scratchFolder(), 'log.txt')
  writeFileSync(log, '')
  // It outlasts several looks at its files.
  const code = "fs.appendFileSync(process.argv[1], 'x'); setTimeout(console.log, 700, 'RRRRDD')"
  watch(link, [process.execPath, '-e', code, log])
  await reported({ verdict: 'shortest' })
})

test('says so when the format cannot hold the maze, or all of it', async () => {
  const { link, host, reported } = await hosted(fileOf('.S. ..G'))
  const running = watch(link, solver())
  await reported({
    verdict: 'shortest',
    caution: expect.stringMatching(/start moves from \(1,0\)/),
  })
  await running.stop()
  await expect.poll(() => programsIn(host)).toEqual([])
  watch(link, solver(), '--to', 'micromouse-binary')
  await reported({ verdict: 'not-run' })
})

test('it catches up after a lost connection', async () => {
  const { server, room, link, wall, reported } = await hosted()
  const relay = await relayTo(server)
  const running = watch(link.replace(room.origin, relay.origin), solver())
  await reported()
  relay.cut()
  await expect.poll(() => running.stderr).toContain('The connection is lost')
  wall([1, 0], [0, 1])
  relay.mend()
  await reported({ verdict: 'shortest', message: expect.stringMatching(/no (path|route)/i) })
  expect(running.stderr).toContain('Connected again.')
})

test('neither Ctrl+C nor removal leaves a process behind', async () => {
  const { link, host } = await hosted()
  const { command, count } = await family('')
  const interrupted = watch(link, command, '--timeout', '600')
  await expect.poll(count).toBe(2)
  await interrupted.stop()
  await expect.poll(count).toBe(0)

  const removed = watch(link, command, '--timeout', '600', '--name', 'Second')
  await expect.poll(count).toBe(2)
  await expect.poll(() => programsIn(host).map(({ name }) => name)).toEqual(['Second'])
  await host.request('host', { type: 'remove', author: programsIn(host)[0].author })
  expect([await removed.ended, removed.stderr]).toEqual([2, expect.stringMatching(/has removed/)])
  await expect.poll(count).toBe(0)
})

test('a mistake in the command ends it, with the cause', async () => {
  const { link } = await hosted()
  const mistakes = [
    [[link, '--', 'no-such-solver'], /Could not start "no-such-solver"/],
    [[link, '--', 'python bfs.py'], /Do not put quotes around all/],
    [[link, 'python', 'bfs.py'], /after --/],
    [[`${link}x`, '--', ...solver()], /does not open the room/],
    [[link, '--name', ' ', '--', ...solver()], /A name has 1 to 40 characters/],
  ]
  for (const [args, cause] of mistakes) {
    const running = start(['watch', ...args])
    expect([await running.ended, running.stderr]).toEqual([2, expect.stringMatching(cause)])
  }
})

test.each([
  ['python -u src/bfs.py {maze} --search bfs', 'bfs.py'],
  ['java -cp out Maze {maze}', 'Maze'],
  ['./build/solver --in={maze}', 'solver'],
])('%s is called %s', (command, name) => {
  expect(nameOf({ command: command.split(' ') })).toBe(name)
})

const CONTEST = SMALL_CONTEST.replace(/^\s+/gm, '')

test('with a link, a mouse runs in the room to the same result', async () => {
  const { link, reported } = await hosted(CONTEST)
  const mouse = [process.execPath, sampleMouse('flood-fill.mjs')]
  const running = start(['mouse', link, '--json', '--speed', '500', '--', ...mouse])
  const { trace } = await reported({ verdict: 'reached', message: expect.stringMatching(/ended/) })
  expect(await running.ended).toBe(0)
  const { reached, moves } = JSON.parse(running.stdout)
  const { visited, foundWalls } = unpackTrace(trace).mouse
  expect([reached, visited[0]]).toEqual([true, 30])
  expect(visited.length).toBeLessThanOrEqual(moves + 1)
  // The wall on the right of the start, in half cells.
  expect(foundWalls).toContainEqual([2, 11])
})

test('the room sees a mouse while it runs, and the host can stop it', async () => {
  const { link, host, reported } = await hosted(CONTEST)
  const code =
    "tell('setText 0 0 hi'); ask('moveForward'); ask('turnRight'); setInterval(() => {}, 99)"
  const running = start(['mouse', link, '--timeout', '600', '--', ...mouseThat(code)])
  await expect
    .poll(async () => unpackTrace((await reported({ verdict: 'running' })).trace).mouse)
    .toMatchObject({ position: [1, 9], heading: 2, texts: [[30, 'hi']] })
  await host.request('host', { type: 'remove', author: programsIn(host)[0].author })
  expect([await running.ended, running.stderr]).toEqual([2, expect.stringMatching(/has removed/)])
})
