import { once } from 'node:events'
import { request as httpRequest } from 'node:http'
import { expect, test } from 'vitest'
import { dab, shortEpochs } from '../../support/history.ts'
import { BLANK, serve, serveInProcess } from '../../support/server.ts'
import { joinClient } from '../../support/test-client.ts'

test('/metrics counts what happens, and names no room', async () => {
  const server = await serveInProcess({ budget: shortEpochs(2) })
  const room = await server.createRoom(BLANK)
  await (await joinClient(room)).save(dab(1, 0), dab(2, 0), dab(3, 0), dab(1, 1))
  const response = await server.request('/metrics')
  const text = await response.text()
  expect(response.headers.get('Content-Type')).toMatch(/^text\/plain;.*version=0\.0\.4/)
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'mazeroom_connections 1',
      'mazeroom_open_rooms 1',
      'mazeroom_edits_total 4',
      'mazeroom_epochs_total 1',
      'mazeroom_storage_failures_total 0',
      expect.stringMatching(/^mazeroom_commit_seconds_count [1-9]/),
      expect.stringMatching(/^mazeroom_storage_bytes [1-9]/),
    ]),
  )
  expect(text).not.toContain(room.id)
})

test('a token closes /metrics, and leaves /healthz open', async () => {
  const { request } = await serve({ env: { METRICS_TOKEN: 'sesame' } })
  const asking = (token) => request('/metrics', { headers: { Authorization: `Bearer ${token}` } })
  const answers = [request('/metrics'), asking('barley'), asking('sesame'), request('/healthz')]
  expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([401, 403, 200, 200])
})

test('a server that is stopping answers the request under way', async () => {
  const server = await serveInProcess()
  const headers = { Expect: '100-continue' }
  const upload = httpRequest(`${server.origin}/api/rooms`, { method: 'POST', headers })
  await once(upload, 'continue')
  const closed = server.close()
  await expect.poll(() => server.request('/healthz').catch(() => 'closed')).toBe('closed')
  const [response] = await once(upload.end(BLANK), 'response')
  expect(response.resume().statusCode).toBe(201)
  await closed
})

test('the metrics have one spelling, so that a proxy can hide them', async () => {
  const server = await serve()
  const statusOf = async (path) => (await server.request(path)).status
  expect(await Promise.all(['/metrics', '/metrics/', '/Metrics'].map(statusOf))).toEqual([
    200, 404, 404,
  ])
})
