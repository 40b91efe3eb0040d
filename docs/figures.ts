// `npm run figures`: makes the pictures in this folder, and that of a link's preview.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import nomnoml from 'nomnoml'
import { pino } from 'pino'
import type { Page } from 'playwright-core'
import { writeMaze } from '../common/formats/write.ts'
import { generateMaze } from '../common/generate/generate.ts'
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
  await type(host, 'Your name', 'Ada')
  await type(host, 'Title', 'Shortest paths, week 3')
  await guest.goto(host.url())
  await type(guest, 'Your name', 'Ben')
  // The hint goes at the first stroke.
  await guest.getByRole('application').click({ position: await positionOf(guest, 2.5, 0.5) })
  await guest.getByRole('button', { name: 'Undo' }).click()
  await guest.mouse.move(0, 0)
  await guest.getByText('Saved').waitFor()
  await guest.reload()
  const stage = host.getByRole('application')
  await guest.getByTestId('route').getByText('steps').waitFor()
  await stage.click({ position: await positionOf(host, 10.5, 12.5) })
  await stage.hover({ position: await positionOf(host, 8.6, 6.4) })
  await guest.getByTestId('route-change').waitFor()
  await guest.screenshot({ path: here('screenshot.png'), animations: 'disabled' })
}

async function type(page: Page, label: string, text: string): Promise<void> {
  await page.getByLabel(label).fill(text)
  await page.keyboard.press('Enter')
}

/** Where a point of the maze is in the drawing area. */
async function positionOf(
  page: Page,
  column: number,
  row: number,
): Promise<{ x: number; y: number }> {
  const view = await page.getByRole('application').getAttribute('data-view')
  const [x, y, size] = String(view).split(' ').map(Number)
  return { x: x + column * size, y: y + row * size }
}

/** Not of the sample maze, whose solution a room may be hiding. */
async function drawPreview(origin: string): Promise<void> {
  const size = { width: 9, height: 9 }
  const maze = generateMaze({ algorithm: 'wilson', kind: 'thin', ...size, seed: 12, loops: 0.1 })
  const body = Buffer.from(writeMaze(maze, 'json').bytes)
  const { links } = await (await fetch(`${origin}/api/rooms`, { method: 'POST', body })).json()
  const page = await browser.newPage({ viewport: { width: 1200, height: 630 } })
  const icon = readFileSync(here('../client/public/icon.svg'), 'utf8')
  await page.setContent(`<style>
      body { display: flex; gap: 28px; margin: 0; background: #eef1f6; color: #1c2230; font: 36px/1.35 Helvetica, Arial, sans-serif }
      iframe { flex: none; width: 630px; height: 630px; border: 0 }
      div { align-self: center; padding-right: 50px }
      svg { width: 96px }
      h1 { margin: 16px 0; font-size: 84px; letter-spacing: -2px; line-height: 1 }
      p { margin: 0; color: #596378 }
    </style>
    <iframe src="${links.view.replace('/r/', '/embed/')}"></iframe>
    <div>${icon}<h1>Mazeroom</h1><p>Edit one maze together, and watch the shortest path update live.</p></div>`)
  const embed = page.frameLocator('iframe')
  await embed.getByTestId('route').getByText('steps').waitFor()
  await embed.locator('.embed').evaluate((root) => {
    root.style.border = '0'
    root.querySelector('.caption')?.remove()
  })
  // The maze is painted again at its new size in the next frames.
  await page.waitForTimeout(500)
  await page.screenshot({ path: here('../client/public/preview.png') })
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
  await drawPreview(server.addresses.local)
} finally {
  await browser.close()
  await server.close()
  rmSync(folder, { recursive: true })
}
