import { once } from 'node:events'
import { pino } from 'pino'
import { Tinypool } from 'tinypool'
import { expect, onTestFinished, test, vi } from 'vitest'
import { writeMaze } from '../../../common/formats/write.ts'
import { noise } from '../../support/noise.ts'
import { BLANK, serveInProcess } from '../../support/server.ts'

const LARGE = writeMaze(noise(1200), 'json').bytes

/** A server, its log, and what has become of each job that reached a thread. */
async function watchedServer() {
  const logged = []
  const server = await serveInProcess({ log: pino({}, { write: (line) => logged.push(line) }) })
  const [large, small] = [await server.createRoom(LARGE), await server.createRoom(BLANK)]
  const { run: realRun } = Tinypool.prototype
  const run = vi.spyOn(Tinypool.prototype, 'run')
  /** Calls `cancel` as the next job reaches its thread. The job then ends only by its signal. */
  const cancelNextJob = (cancel) =>
    run.mockImplementationOnce(function (call, { signal }) {
      const aborted = once(signal, 'abort').then(() => signal.throwIfAborted())
      cancel()
      return Promise.all([realRun.call(this, call, { signal }), aborted])
    })
  onTestFinished(() => run.mockRestore())
  const jobs = () => run.mock.settledResults.map(({ type }) => type)
  const exportLarge = (signal) =>
    server.request(`/api/rooms/${large.id}/maze?format=svg`, {
      headers: { Authorization: `Bearer ${large.keys.view}` },
      signal,
    })
  return { server, large, small, logged, run, jobs, exportLarge, cancelNextJob }
}

/** Sends ten requests, and resolves with a function that cancels them all. */
function tenTimes(send) {
  const controller = new AbortController()
  const sent = Promise.allSettled(Array.from({ length: 10 }, () => send(controller.signal)))
  return async () => {
    controller.abort()
    await sent
  }
}

test('cancelled exports are dropped, the running one too, and the room can export again', async () => {
  const { server, large, logged, jobs, exportLarge, cancelNextJob } = await watchedServer()
  const cancel = tenTimes(exportLarge)
  await new Promise((resolve) => cancelNextJob(() => resolve(cancel())))
  expect((await server.exportMaze(large)).width).toBe(1200)
  // As the connections close one by one, the next export may get as far as its start.
  expect(jobs().join(' ')).toMatch(/^(rejected )+fulfilled$/)
  expect(logged).toEqual([])
})

test('another room exports and uploads while one has many exports waiting', async () => {
  const { server, small, jobs, run, exportLarge } = await watchedServer()
  const cancel = tenTimes(exportLarge)
  await expect.poll(jobs).not.toEqual([])
  await server.exportMaze(small)
  await server.createRoom(BLANK)
  const begun = run.mock.calls.filter(([[, , format]]) => format === 'svg')
  expect(begun.length).toBeLessThan(10)
  await cancel()
})

test('cancelled uploads make no rooms', async () => {
  const { server, logged, jobs, cancelNextJob } = await watchedServer()
  const created = vi.spyOn(server.store, 'createRoom')
  const body = writeMaze(noise(1200), 'pyamaze').bytes
  const controller = new AbortController()
  const upload = server.request('/api/rooms', { method: 'POST', body, signal: controller.signal })
  cancelNextJob(() => controller.abort())
  await expect(upload).rejects.toThrow('aborted')
  await expect.poll(jobs).toEqual(['rejected'])
  await server.createRoom(BLANK)
  expect([created.mock.calls.length, logged]).toEqual([1, []])
})
