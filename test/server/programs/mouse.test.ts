import { setTimeout } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { runMouse } from '../../../server/programs/mouse.ts'
import { mouseThat, posted, SMALL_CONTEST } from '../../support/micromouse.ts'

const MAZE = posted(SMALL_CONTEST)
const PACING = "for (;;) for (const line of ['moveForward', 'turnLeft', 'turnLeft']) ask(line)"

function run(code, options) {
  return runMouse({ command: mouseThat(code) }, MAZE, { timeoutSeconds: 30, ...options })
}

function exists(pid) {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

test('commands may end in CRLF, come in pieces, or not wait for their answers', async () => {
  const { mouse, ending, warnings } = await run(`
    process.stdout.write('moveFor')
    setTimeout(() => process.stdout.write('ward 2\\r\\n\\r\\nsetText 0 0 é\\r\\nturnLeft'), 20)`)
  expect(mouse.state()).toMatchObject({ position: [1, 7], heading: 6, texts: [[30, '?']] })
  expect([ending.kind, warnings]).toEqual(['exited', []])
})

test.concurrent.each([
  ['setInterval(() => {}, 100)', 'silent', 'sent no command in 3 seconds'],
  ["ask('wallfront')", 'silent', '"wallfront", is no valid command'],
  ["for (;;) ask('wasReset')", 'stuck', 'only commands that got it nowhere'],
])('%s times out', async (code, kind, message) => {
  const { ending } = await run(code, { timeoutSeconds: 3 })
  expect(ending).toEqual({ kind, message: expect.stringContaining(message) })
})

test.concurrent("the hook sees each motion, and its time is not the program's", async () => {
  const seen = []
  const { ending } = await run(PACING, {
    timeoutSeconds: 3,
    maxMoves: 2,
    async onMotion(mouse) {
      const { position, heading } = mouse.state()
      seen.push(`${position} ${heading}`)
      if (heading !== 0 && mouse.moves === 1) await setTimeout(1600)
    },
  })
  expect(seen).toEqual(['1,9 0', '1,9 6', '1,9 4', '1,11 4'])
  expect(ending.kind).toBe('max-moves')
})

test.each([
  ["for (;;) ask('turnLeft')", 'stuck', '1,000 times'],
  ["for (;;) ask('moveForward')", 'stuck', '1,000 times'],
  ["for (;;) tell('x'.repeat(1e5))", 'flood', '20 MB'],
  ["setInterval(() => console.error('x'.repeat(1e6)))", 'flood', '20 MB'],
  ["throw new RangeError('lost')", 'crashed', 'exit status 1: RangeError: lost'],
])('%s ends the run', async (code, kind, message) => {
  const { ending } = await run(code)
  expect(ending).toEqual({ kind, message: expect.stringContaining(message) })
})

test('a signal, or a hook that fails, ends the program', async () => {
  const pids = []
  const code = `console.error(process.pid); ${PACING}`
  const onLog = (line) => pids.push(Number(line))
  const stop = new AbortController()
  const aborted = await run(code, { onLog, signal: stop.signal, onMotion: () => stop.abort() })
  expect([aborted.ending.kind, aborted.mouse.moves]).toEqual(['aborted', 1])
  const failing = run(code, { onLog, onMotion: () => Promise.reject(new Error('offline')) })
  await expect(failing).rejects.toThrow('offline')
  expect(pids.map(exists)).toEqual([false, false])
  expect((await run(PACING, { signal: stop.signal })).mouse.moves).toBe(0)
})

test('reset is pressed after the given number of moves', async () => {
  const { mouse, warnings } = await run("while (!isTrue('wasReset')) ask('moveForward')", {
    resetAfter: 3,
  })
  expect(mouse.moves).toBe(3)
  expect(warnings).toEqual(['Reset was pressed, but the mouse never sent ackReset.'])
})

if (process.platform !== 'win32') {
  test('a mouse may open /dev/stdin, as the JavaScript template of mms does', async () => {
    const { mouse, ending } = await run(`
      import { openSync, readSync } from 'node:fs'
      const input = openSync('/dev/stdin', 'rs')
      tell('moveForward')
      readSync(input, Buffer.alloc(4))`)
    expect([ending.kind, mouse.moves]).toEqual(['exited', 1])
  })
}
