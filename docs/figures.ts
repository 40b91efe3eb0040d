// `npm run figures`: makes the pictures in this folder from their sources.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import nomnoml from 'nomnoml'
import { pino } from 'pino'
import { startServer } from '../server/server.ts'
import { SqliteStore } from '../server/storage/sqlite-store.ts'
import { launchBrowser } from '../test/support/browser.ts'

const here = (name: string): string => join(import.meta.dirname, name)
const browser = await launchBrowser()

async function drawClasses(): Promise<void> {
  const svg = nomnoml.renderSvg(readFileSync(here('classes.nomnoml'), 'utf8'))
  writeFileSync(here('classes.svg'), `${svg}\n`)
  const page = await browser.newPage()
  await page.setContent(
    `<title>Mazeroom’s main classes</title><style>svg { width: 100%; height: 96vh }</style>${svg}`,
  )
  await page.pdf({ path: here('classes.pdf'), format: 'A4', printBackground: true })
}

async function takeScreenshot(origin: string): Promise<void> {
  const screen = { viewport: { width: 1200, height: 700 }, deviceScaleFactor: 1.5 }
  const [host, guest] = [await browser.newPage(screen), await browser.newPage(screen)]
  await host.goto(origin)
  await host.getByLabel('Title').fill('Shortest paths, week 3')
  await host.keyboard.press('Enter')
  await guest.goto(host.url())
  const stage = guest.getByRole('application')
  const [x, y, size] = String(await stage.getAttribute('data-view'))
    .split(' ')
    .map(Number)
  await stage.click({ position: { x: x + 10.5 * size, y: y + 12.5 * size } })
  await stage.hover({ position: { x: x + 8.6 * size, y: y + 6.4 * size } })
  await host.getByTestId('route-change').waitFor()
  await host.screenshot({ path: here('screenshot.png'), animations: 'disabled' })
}

const folder = mkdtempSync(join(tmpdir(), 'mazeroom-'))
const server = await startServer({
  host: '127.0.0.1',
  port: 0,
  store: new SqliteStore(folder),
  log: pino(),
})
try {
  await drawClasses()
  await takeScreenshot(server.addresses.local)
} finally {
  await browser.close()
  await server.close()
  rmSync(folder, { recursive: true })
}
