import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { failureOf } from '../../../server/programs/failure.ts'
import { abridged, runOnMaze } from '../../../server/programs/run.ts'
import { scratchFolder } from '../../support/cli.ts'
import { family } from '../../support/family.ts'

const FILE = { bytes: new TextEncoder().encode(',W\n,\n'), format: 'tiles' }
const node = (code, ...words) => [process.execPath, '-e', code, '--', ...words]

async function run(command, options) {
  const result = await runOnMaze({ command }, FILE, { timeoutSeconds: 30, ...options })
  const text = new TextDecoder().decode(result.output)
  return { ...result, text, failure: failureOf({ command }, result) }
}

test('the maze is a file that is gone afterwards, and no shell reads the words', async () => {
  const code = `const [flag, word] = process.argv.slice(1), path = flag.slice(5)
    console.log(JSON.stringify([path, fs.readFileSync(path, 'utf8'), fs.readFileSync(0, 'utf8'), word]))`
  const [path, ...seen] = JSON.parse((await run(node(code, '--in={maze}', '$HOME; * >x'))).text)
  expect(seen).toEqual([',W\n,\n', '', '$HOME; * >x'])
  expect([path.endsWith('maze.csv'), existsSync(path)]).toEqual([true, false])
})

test('without {maze} it is standard input, by whichever name that is opened', async () => {
  for (const input of process.platform === 'win32' ? [0] : [0, '/dev/stdin']) {
    const code = `process.stdout.write(fs.readFileSync(${JSON.stringify(input)}))`
    expect((await run(node(code))).text).toBe(',W\n,\n')
  }
})

test.each([
  [
    node('null.x'),
    'exit',
    /^Crashed with exit status 1: TypeError: Cannot read properties of null/,
  ],
  [node('process.exit(3)'), 'exit', /^Crashed with exit status 3\.$/],
  [node("for (;;) fs.writeSync(2, 'x'.repeat(65536))"), 'flood', /more than 20 MB/],
  [['no-such-solver'], 'missing', /^Could not start "no-such-solver": there is no such command/],
])('a failure names its cause: %#', async (command, cause, message) => {
  expect((await run(command)).failure).toEqual({
    verdict: 'crashed',
    cause,
    message: expect.stringMatching(message),
  })
})

test('a folder is no command, and neither is a path through a file', async () => {
  for (const command of [scratchFolder(), join(process.execPath, 'solve')])
    expect((await run([command])).failure.cause).toBe('missing')
})

test("the time for which Mazeroom is busy is not the program's", async () => {
  // More than a pipe holds, so that it cannot end until its output is read.
  const running = run(node("process.stdout.write('x'.repeat(1e6))"), { timeoutSeconds: 3 })
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3100)
  expect((await running).failure).toBeNull()
})

test('a run is kept with only the ends of its output', async () => {
  const { output, errors } = abridged(
    await run(node("for (const to of ['log', 'error']) console[to]('a' + 'x'.repeat(1e6) + 'z')")),
  )
  for (const text of [`${output}`, errors]) expect(text).toMatch(/^ax{9999}\n…\nx{9998}z\n$/)
})

test('an endless loop times out', async () => {
  expect((await run(node('for (;;);'), { timeoutSeconds: 0.2 })).failure).toMatchObject({
    verdict: 'timed-out',
    message: 'Timed out: it was still running after 0.2 seconds.',
  })
})

test('stopping a program stops what it has started', async () => {
  const { command, count } = await family('')
  const stopper = new AbortController()
  const running = run(command, { signal: stopper.signal })
  await expect.poll(count).toBe(2)
  stopper.abort()
  await running
  await expect.poll(count).toBe(0)
})

test('a program that ends leaves nothing behind either', async () => {
  const { command, count } = await family("console.log('done'); process.exit()")
  expect(await run(command)).toMatchObject({ text: 'done\n', failure: null })
  await expect.poll(count).toBe(0)
})
