import { setImmediate } from 'node:timers/promises'
import { pino } from 'pino'
import { Tinypool } from 'tinypool'
import { expect, onTestFinished, test, vi } from 'vitest'
import { dab, shortEpochs } from '../../support/history.ts'
import { drawing } from '../../support/mazes.ts'
import { BLANK, serveInProcess } from '../../support/server.ts'
import { joinClient } from '../../support/test-client.ts'
import { withResolvers } from '../../support/with-resolvers.ts'

const EDITS = 100
const budget = shortEpochs(EDITS, 10)

async function loggingServer() {
  const logged = []
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line).msg) })
  const server = await serveInProcess({ budget, log })
  const stop = async () => {
    await server.close()
    await setImmediate()
  }
  return { server, logged, stop }
}

/** Until the test ends, a job keeps its thread for as long as the pool is open. */
function stallJobs() {
  const { run: realRun } = Tinypool.prototype
  const filename = 'data:text/javascript,export default () => new Promise(() => {})'
  const run = vi.spyOn(Tinypool.prototype, 'run').mockImplementation(function (call) {
    return realRun.call(this, call, { filename })
  })
  onTestFinished(() => run.mockRestore())
  return run
}

/** A room with just enough edits for its epoch to be folded. */
async function roomPastBudget(server) {
  const room = await server.createRoom(BLANK)
  const ada = await joinClient(room)
  const renames = Array.from({ length: EDITS }, (_, n) => ({ type: 'rename', title: `${n}` }))
  return { room, ada, fill: () => ada.save(...renames, dab(1, 0)) }
}

test('a server that stops while epochs are folded loses nothing, starts no job and logs nothing', async () => {
  const { server, logged, stop } = await loggingServer()
  // One more than there are threads, so that a job is still waiting.
  const rooms = await Promise.all(Array.from({ length: 5 }, () => roomPastBudget(server)))
  const run = stallJobs()
  await Promise.all(rooms.map(({ fill }) => fill()))
  await expect.poll(() => run.mock.calls.length).toBe(4)

  await stop()
  expect(run.mock.settledResults.map(({ type }) => type)).toEqual(Array(4).fill('rejected'))
  expect(logged).toEqual([])

  run.mockRestore()
  const next = await serveInProcess({ budget, data: server.data })
  for (const { room } of rooms) expect(drawing(await next.exportMaze(room))).toBe('S#.. ...G')
})

test('a server that stops while history is read logs nothing', async () => {
  const { server, logged, stop } = await loggingServer()
  const { ada, fill } = await roomPastBudget(server)
  await fill()
  await expect.poll(() => ada.frames.some(({ turn }) => turn)).toBe(true)
  const answer = withResolvers()
  const read = vi.spyOn(server.store, 'readArchive').mockReturnValue(answer.promise)
  ada.session.request('epoch', 0).catch(() => null)
  await expect.poll(() => read.mock.calls.length).toBe(1)

  await stop()
  answer.reject(new Error('The store is closed.'))
  await setImmediate()
  expect(logged).toEqual([])
})

test('a fold that fails in a running server is logged, and the epoch ends all the same', async () => {
  const { server, logged } = await loggingServer()
  const { ada, fill } = await roomPastBudget(server)
  const run = vi.spyOn(Tinypool.prototype, 'run').mockRejectedValueOnce(new Error('No memory.'))
  onTestFinished(() => run.mockRestore())
  await fill()
  await expect.poll(() => ada.frames.some(({ turn }) => turn)).toBe(true)
  expect([ada.drawing, logged]).toEqual(['S#.. ...G', ['An epoch could not be folded ahead']])
})
