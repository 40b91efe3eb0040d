import { expect, test, vi } from 'vitest'
import { serveInProcess } from '../../support/server.ts'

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
