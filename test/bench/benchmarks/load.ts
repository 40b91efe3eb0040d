// Every byte that a first visit fetches over HTTP until it shows a solved maze, headers included.

import { launchBrowser, overLan } from '../../support/browser.ts'
import { atMost, row } from '../harness/row.ts'
import { startServer } from '../harness/server.ts'

export default async function* load() {
  const { origin } = await startServer()
  const browser = await launchBrowser()
  const context = await browser.newContext()
  const requests = []
  context.on('request', (request) => requests.push(request))
  const page = await context.newPage()
  await page.goto(overLan(origin), { waitUntil: 'networkidle' })
  await page.getByTestId('route').getByText('steps').waitFor()
  const sizes = await Promise.all(requests.map((request) => request.sizes()))
  const bytes = sizes.reduce((sum, one) => sum + one.responseHeadersSize + one.responseBodySize, 0)
  yield row('First page load, compressed', bytes / 1000, 'kB', { target: atMost(150) })
  await browser.close()
}
