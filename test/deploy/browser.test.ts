import { expect, test } from 'vitest'
import { LAN_NAME } from '../support/browser.ts'
import { startNginx } from '../support/nginx.ts'
import { enter, visit } from '../support/participant.ts'
import { withPostgres } from '../support/postgres.ts'
import { freePort } from '../support/programs.ts'
import { openFloor } from '../support/rooms.ts'
import { serve } from '../support/server.ts'

const cluster = withPostgres()

async function twoServers(args = []) {
  const env = { DATABASE_URL: await cluster.createDatabase() }
  const servers = await Promise.all([serve({ env, args }), serve({ env, args })])
  return { servers, room: await servers[0].createRoom(openFloor(3, 2)) }
}

async function behindNginx(options) {
  const port = await freePort()
  const publicUrl = `http://${LAN_NAME}:${port}`
  const { servers, room } = await twoServers([
    '--public-url',
    publicUrl,
    '--trust-proxy',
    'loopback',
  ])
  return { servers, room, publicUrl, nginx: await startNginx(port, servers, options) }
}

const moved = (link, { port }) => Object.assign(new URL(link), { port }).href

function connectionsOf(servers) {
  const count = async ({ request }) =>
    Number(/^mazeroom_connections (\d+)/m.exec(await (await request('/metrics')).text())[1])
  return Promise.all(servers.map(count))
}

async function expectTogether(ada, ben) {
  await ada.click([1, 0])
  await ben.click([1, 1])
  for (const one of [ada, ben]) await one.sees('route', 'No route')
  for (const [mover, watcher] of [
    [ada, ben],
    [ben, ada],
  ]) {
    await mover.hover([2, 0])
    const [x, y] = await watcher.locate([2, 0])
    const distance = async () => {
      const box = await watcher.page.locator('.cursor').boundingBox()
      return Math.hypot(box.x - x, box.y - y)
    }
    await expect.poll(distance).toBeLessThan(20)
  }
}

test("browsers on two servers edit one maze and see each other's cursors", async () => {
  const { servers, room } = await twoServers()
  const [ada, ben] = [await enter(room.links.host), await enter(moved(room.links.edit, servers[1]))]
  expect(await connectionsOf(servers)).toEqual([1, 1])
  await expectTogether(ada, ben)
})

test('so too through nginx, which moves them on when a server dies', async () => {
  const { servers, room, nginx } = await behindNginx()
  const [ada, ben] = [await enter(room.links.host), await enter(room.links.edit)]
  expect(await connectionsOf(servers)).toEqual([1, 1])
  await expectTogether(ada, ben)
  expect((await fetch(`${nginx.origin}/metrics`)).status).toBe(404)

  await servers[0].kill()
  await ada.click([1, 0])
  await ben.sees('route', '3 steps')
  await expect.poll(() => connectionsOf([servers[1]])).toEqual([2])
  expect(nginx.accessLog()).not.toContain('transport=polling')
})

test('where websockets are blocked, the page polls through nginx', async () => {
  const { servers, room, nginx } = await behindNginx({ blocksWebsockets: true })
  const ada = await enter(room.links.host)
  const idle = servers[(await connectionsOf(servers)).indexOf(0)]
  await expectTogether(ada, await enter(moved(room.links.edit, idle)))
  expect(nginx.accessLog()).toMatch(/transport=websocket.*" 403 /)
  expect(nginx.accessLog()).toMatch(/POST \S+transport=polling.*" 200 /)
  expect(nginx.accessLog()).not.toMatch(/" (101|400) /)
})

test('Share gives the public address, whichever one the page was opened on', async () => {
  const { servers, room, publicUrl } = await behindNginx()
  for (const open of [
    () => visit(servers[0].origin),
    () => enter(moved(room.links.edit, servers[1])),
  ]) {
    const { page } = await open()
    await page.getByRole('button', { name: 'Share' }).click()
    await expect.poll(() => page.getByLabel('View link').inputValue()).toContain(`${publicUrl}/r/`)
  }
})
