import { readFileSync } from 'node:fs'
import { describe, expect, test, vi } from 'vitest'
import { sampleMaze } from '../../../common/maze/sample.ts'
import { fixture } from '../../support/cli.ts'
import { fileOf } from '../../support/rooms.ts'
import { serveInProcess, sharedServerInProcess } from '../../support/server.ts'

const bearer = (key) => ({ headers: { Authorization: `Bearer ${key}` } })

async function expectError(response, status, message) {
  expect([response.status, await response.json()]).toEqual([
    status,
    { error: expect.stringMatching(message) },
  ])
}

describe('POST /api/rooms', () => {
  test.each([
    ['Lab 3: <b>BFS</b> & “more”', undefined, 'Lab 3: <b>BFS</b> & “more”'],
    [' Week\r\n3\0 ', ',,\n,,\n', 'Week 3\uFFFD'],
    ['Given', fileOf('S. .G', { title: 'In the file' }), 'Given'],
    ['', fileOf('S. .G', { title: 'In the file' }), ''],
  ])('takes the title %j', async (given, body, title) => {
    const server = await sharedServerInProcess()
    const path = `/api/rooms?${new URLSearchParams({ title: given })}`
    const { id, links } = await (await server.request(path, { method: 'POST', body })).json()
    const keys = { view: links.view.split('#')[1] }
    expect((await server.exportMaze({ id, keys })).title).toBe(title)
  })

  test('refuses a title that is too long', async () => {
    const server = await sharedServerInProcess()
    const response = await server.request(`/api/rooms?title=${'a'.repeat(201)}`, { method: 'POST' })
    await expectError(response, 400, 'title may have at most 200 characters')
  })

  test('without a body gives the sample maze, and an absolute link for each role', async () => {
    const server = await sharedServerInProcess()
    const response = await server.request('/api/rooms', { method: 'POST' })
    const { id, links } = await response.json()
    const link = expect.stringMatching(`^${server.origin}/r/${id}#\\w{22}$`)
    expect([response.status, response.headers.get('Cache-Control')]).toEqual([201, 'no-store'])
    expect(links).toEqual({ host: link, edit: link, view: link })
    expect(new Set(Object.values(links)).size).toBe(3)
    const keys = { view: links.view.split('#')[1] }
    expect(await server.exportMaze({ id, keys })).toEqual(sampleMaze())
  })

  test.each([
    ['map1.csv', 'tiles', 'application/x-www-form-urlencoded'],
    ['map1.csv', 'tiles', 'application/json'],
    ['maze4x4.txt', 'walls', ''],
  ])('takes %s, to come back as %s byte for byte, sent as "%s"', async (name, format, type) => {
    const server = await sharedServerInProcess()
    const file = readFileSync(fixture(name))
    const room = await server.createRoom(new Blob([file], { type }))
    expect(await server.exportFile(room, format)).toEqual(file)
  })

  test('refuses a bad file with its line and cause, and makes no room', async () => {
    const server = await serveInProcess()
    const created = vi.spyOn(server.store, 'createRoom')
    const response = await server.request('/api/rooms', {
      method: 'POST',
      body: 'T,,\n,W,\nT,L,\n',
    })
    await expectError(response, 400, /line 3.*teleporter/i)
    expect(created).not.toHaveBeenCalled()
  })

  test("keeps the cause of the server's own failure from the caller", async () => {
    const server = await serveInProcess()
    vi.spyOn(server.store, 'createRoom').mockRejectedValue(new Error('/private/path is full'))
    const response = await server.request('/api/rooms', { method: 'POST' })
    await expectError(response, 500, /^The server could not do that\. Its log says why\.$/)
  })
})

describe('GET /api/rooms/ID/maze', () => {
  test("answers to each of the room's keys, in JSON unless told otherwise", async () => {
    const server = await sharedServerInProcess()
    const room = await server.createRoom()
    const typeOf = async (role, query) => {
      const path = `/api/rooms/${room.id}/maze${query}`
      const response = await server.request(path, bearer(room.keys[role]))
      return `${response.status} ${response.headers.get('Content-Type').split(';')[0]}`
    }
    expect(await typeOf('host', '')).toBe('200 application/json')
    expect(await typeOf('edit', '?format=tiles')).toBe('200 text/csv')
    expect(await typeOf('view', '?format=walls')).toBe('200 text/plain')
  })

  test('says which of key, room and format is wrong', async () => {
    const { request, createRoom } = await sharedServerInProcess()
    const { id, keys } = await createRoom()
    const path = `/api/rooms/${id}/maze`
    const keyless = await request(path)
    expect(keyless.headers.get('WWW-Authenticate')).toBe('Bearer')
    await expectError(keyless, 401, /Authorization: Bearer KEY/)
    await expectError(await request(path, bearer('wrong')), 403, /key/)
    await expectError(await request('/api/rooms/nowhere/maze', bearer(keys.view)), 404, /room/)
    await expectError(await request(`${path}?format=doc`, bearer(keys.view)), 400, /"doc".*tiles/)
  })
})

test('an unknown route and a garbled address get an error in JSON', async () => {
  const { request } = await sharedServerInProcess()
  await expectError(await request('/api/mazes'), 404, /no such route/)
  await expectError(await request('/api/rooms/%E0/maze'), 400, /%E0/)
})

test('a server on loopback alone offers no address to share', async () => {
  const { request } = await sharedServerInProcess()
  expect(await (await request('/api/addresses')).json()).toEqual({ origins: [] })
})

test('/healthz tells whether storage can be read', async () => {
  const { request, store } = await serveInProcess()
  expect(await (await request('/healthz')).json()).toEqual({ status: 'ok' })
  vi.spyOn(store, 'check').mockRejectedValue(new Error('The disk is gone.'))
  expect((await request('/healthz')).status).toBeGreaterThanOrEqual(500)
})
