import { once } from 'node:events'
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { build } from 'vite'
import { expect, onTestFinished, test } from 'vitest'
import { scratchFolder } from '../support/cli.ts'
import { aloneInRoom, visit } from '../support/participant.ts'
import { openFloor } from '../support/rooms.ts'

async function bundle(source) {
  const root = scratchFolder()
  mkdirSync(join(root, 'node_modules'))
  symlinkSync(join(import.meta.dirname, '../..'), join(root, 'node_modules/mazeroom'), 'junction')
  writeFileSync(join(root, 'main.js'), source)
  const options = { write: false, rolldownOptions: { input: join(root, 'main.js') } }
  const { output } = await build({ root, configFile: false, logLevel: 'error', build: options })
  return output[0].code
}

test("bundled into another site's page, the library edits a room and hears its edits", async () => {
  const { room, ada } = await aloneInRoom(openFloor(3, 2))
  const code = await bundle(`
    import { Position } from 'mazeroom'
    import { connect } from 'mazeroom/room'
    const room = await connect(${JSON.stringify(room.links.edit)})
    room.on('change', () => { document.title = String(room.shortestPath()?.steps) })
    await room.setGoals([new Position(1, 0)])`)
  const site = createServer(({ url }, response) => {
    response.setHeader('Content-Type', url === '/' ? 'text/html' : 'text/javascript')
    response.end(url === '/' ? '<script type="module" src="main.js"></script>' : code)
  })
  onTestFinished(() => site.close())
  await once(site.listen(0, '127.0.0.1'), 'listening')
  const { page } = await visit(`http://127.0.0.1:${site.address().port}/`)
  await ada.sees('route', '1 step')
  await ada.click([1, 0])
  await expect.poll(() => page.title()).toBe('undefined')
})
