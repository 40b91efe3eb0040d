import { describe, expect, test } from 'vitest'
import { connectSocket } from '../../support/clients.ts'
import { serve, serveInProcess } from '../../support/server.ts'

const PUBLIC = 'https://maze.example.org'
const FORWARDED = { 'X-Forwarded-Host': 'maze.example.org', 'X-Forwarded-Proto': 'https' }

const post = ({ request }, headers) => request('/api/rooms', { method: 'POST', headers })
const originOfLinks = async (response) => new URL((await response.json()).links.edit).origin

test('the public URL is in links and in Share, and its pages are let in', async () => {
  const server = await serve({ env: { PUBLIC_URL: `${PUBLIC}/` } })
  expect(await originOfLinks(await post(server, { Origin: PUBLIC }))).toBe(PUBLIC)
  expect(await (await server.request('/api/addresses')).json()).toEqual({ origins: [PUBLIC] })
  await connectSocket(server, { extraHeaders: { Origin: PUBLIC } })
  expect((await post(server, { Origin: 'https://other.example.org' })).status).toBe(403)
  expect(server.output.stdout).toContain(`Public:   ${PUBLIC}\n`)
})

describe.each([
  ['a trusted proxy', ['loopback'], true],
  ['anyone else', ['192.0.2.0/24'], false],
])('what %s forwards', (_name, trustProxy, isBelieved) => {
  test(`is ${isBelieved ? '' : 'not '}the origin`, async () => {
    const server = await serveInProcess({ trustProxy })
    expect(await originOfLinks(await post(server, FORWARDED))).toBe(
      isBelieved ? PUBLIC : server.origin,
    )
    expect((await post(server, { ...FORWARDED, Origin: PUBLIC })).ok).toBe(isBelieved)
  })

  test(`is ${isBelieved ? '' : 'not '}the address that limits count`, async () => {
    const limits = { roomsAnHour: 1, connectionsAnAddress: 1 }
    const server = await serveInProcess({ trustProxy, limits })
    // The last one claims a new address, but the proxy has added the true one.
    const senders = ['198.51.100.1', '198.51.100.2', '198.51.100.3, 198.51.100.1']
    const [posts, sockets] = [[], []]
    for (const sender of senders) {
      const extraHeaders = { 'X-Forwarded-For': sender }
      posts.push((await post(server, extraHeaders)).ok)
      sockets.push(await connectSocket(server, { extraHeaders }))
    }
    const admitted = [true, isBelieved, false]
    expect(posts).toEqual(admitted)
    await expect
      .poll(() => sockets.map(({ dismissals }) => dismissals.length === 0))
      .toEqual(admitted)
  })
})

test.each([
  ['--public-url', 'maze.example.org', 'Give http://'],
  ['--public-url', 'https://example.org/mazes', 'without a path'],
  ['--trust-proxy', 'true', 'Expected addresses'],
  ['--trust-proxy', '1', 'Expected addresses'],
])('%s %s is refused', async (flag, value, advice) => {
  await expect(serve({ args: [flag, value] })).rejects.toThrow(advice)
})
