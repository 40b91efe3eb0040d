import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { get } from 'node:http'
import { text } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { decode } from 'fast-png'
import { describe, expect, test, vi } from 'vitest'
import { builtFile } from '../../../server/installation.ts'
import { serveInProcess, sharedServerInProcess } from '../../support/server.ts'

test.each([
  ['/', 200],
  ['/r/anything', 200],
  ['/no/such/page', 404],
])('GET %s gives the page with status %i, and creates no room', async (path, status) => {
  const server = await serveInProcess()
  const created = vi.spyOn(server.store, 'createRoom')
  const response = await server.request(path, { redirect: 'manual' })
  expect(response.status).toBe(status)
  expect(await response.text()).toMatch(/<title>Mazeroom/)
  expect(created).not.toHaveBeenCalled()
})

test('the page runs only its own scripts, and does not insist on HTTPS', async () => {
  const { headers } = await (await serveInProcess()).request('/')
  expect(headers.get('Content-Security-Policy')).toContain("default-src 'self'")
  expect(headers.get('Content-Security-Policy')).not.toContain('upgrade-insecure-requests')
  expect(headers.has('Strict-Transport-Security')).toBe(false)
})

test.each([
  ['/embed/anything', true],
  ['/embed/anything/', true],
  ['/', false],
  ['/index.html', false],
  ['/r/anything', false],
  ['/embed/', false],
  ['/embed/anything/more', false],
])('whether another site may frame %s is %s, as whether it is the embed', async (path, isEmbed) => {
  const response = await (await sharedServerInProcess()).request(path)
  expect(/src="\/assets\/embed-/.test(await response.text())).toBe(isEmbed)
  const policy = response.headers.get('Content-Security-Policy')
  expect(policy).toContain("default-src 'self'")
  expect(/frame-ancestors [^;]*/.exec(policy)?.[0]).toBe(
    isEmbed ? undefined : "frame-ancestors 'self'",
  )
  expect(response.headers.get('X-Frame-Options')).toBe(isEmbed ? null : 'SAMEORIGIN')
})

test('the embed’s policy names its server, and takes nothing else from a Host header', async () => {
  const { origin } = await sharedServerInProcess()
  const sourcesFor = async (Host) => {
    const [response] = await once(
      get(`${origin}/embed/anything`, { headers: { Host } }),
      'response',
    )
    return response.resume().headers['content-security-policy'].split(';')[0]
  }
  expect(await sourcesFor('maze.test')).toBe("default-src 'self' http://maze.test ws://maze.test")
  expect(await sourcesFor('maze.test *; script-src *')).toBe("default-src 'self'")
})

describe('a link’s preview', () => {
  /** `fetch` cannot set the Host header. */
  async function pictureNamed({ origin }, headers = {}) {
    const [response] = await once(get(`${origin}/r/anything`, { headers }), 'response')
    return /"og:image" content="([^"]*)" \/>/.exec(await text(response))?.[1]
  }

  test.each(['r', 'embed'])('under /%s/ is the same for any room, and for none', async (route) => {
    const server = await sharedServerInProcess()
    const room = await server.createRoom()
    const [real, missing] = await Promise.all(
      [room.id, 'missing'].map(async (id) => {
        const response = await server.request(`/${route}/${id}`)
        return [response.status, response.headers.get('X-Robots-Tag'), await response.text()]
      }),
    )
    expect(real).toEqual(missing)
    expect(real).toEqual([200, 'noindex', expect.stringContaining('"twitter:card"')])
  })

  test('has a small picture of the size that it states, which robots may fetch', async () => {
    const server = await sharedServerInProcess()
    expect(await pictureNamed(server)).toBe(`${server.origin}/preview.png`)
    const bytes = await (await server.request('/preview.png')).arrayBuffer()
    expect(decode(bytes)).toMatchObject({ width: 1200, height: 630 })
    expect(bytes.byteLength).toBeLessThan(100_000)
    const robots = await (await server.request('/robots.txt')).text()
    expect(robots.match(/(?<=^Disallow: ).*/gm)).toEqual(['/api/', '/socket.io/'])
  })

  test('names the public URL, or else what a trusted proxy forwards', async () => {
    const headers = { Host: 'inner', 'X-Forwarded-Host': 'outer', 'X-Forwarded-Proto': 'https' }
    const behind = async (options) => pictureNamed(await serveInProcess(options), headers)
    expect(await behind({})).toBe('http://inner/preview.png')
    expect(await behind({ trustProxy: ['loopback'] })).toBe('https://outer/preview.png')
    expect(await behind({ publicUrl: 'https://maze.test' })).toBe('https://maze.test/preview.png')
  })

  test('keeps a Host header as text', async () => {
    const named = await pictureNamed(await sharedServerInProcess(), { Host: '"><b>$`' })
    expect(named).toBe('http://&#34;&#62;&#60;b&#62;$`/preview.png')
  })
})

test("the page's script comes smaller than gzip makes it, and whole to a client without gzip", async () => {
  const server = await sharedServerInProcess()
  const [path] = /\/assets\/index-[\w-]+\.js/.exec(await (await server.request('/')).text())
  const [packed, plain] = await Promise.all(
    ['gzip', 'identity'].map((coding) =>
      server.request(path, { headers: { 'Accept-Encoding': coding } }),
    ),
  )
  const script = await plain.text()
  expect(await packed.text()).toBe(script)
  expect(Number(packed.headers.get('Content-Length'))).toBeLessThan(gzipSync(script).length)
  expect(Object.fromEntries(packed.headers)).toMatchObject({
    'content-type': expect.stringContaining('javascript'),
    'content-encoding': 'gzip',
    'access-control-allow-origin': '*',
    vary: 'Accept-Encoding',
  })
})

test('each worker starts from one file, which is all that a page caches for it', () => {
  const assets = builtFile('client/assets')
  const workers = readdirSync(assets).filter((name) => name.includes('.worker-'))
  const importing = workers.filter((name) =>
    /^import/.test(readFileSync(`${assets}/${name}`, 'utf8')),
  )
  expect([workers.length > 3, importing]).toEqual([true, []])
})
