import { setTimeout as sleep } from 'node:timers/promises'
import { formatNamed } from '../../../common/formats/list.ts'
import { overLan } from '../../support/browser.ts'

/** How much slower a weak laptop is taken to be. */
export const SLOWDOWN = 4
const PROBE_MS = 250

/** A room of that maze, as `{id, links}`. */
export function createRoomOf(server, maze) {
  return server.createRoom(formatNamed('json').write(maze))
}

/** A laptop's window in a profile of its own. */
export async function newPage(browser) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } })
  page.on('pageerror', (error) => {
    throw error
  })
  return page
}

/** Opens a link over plain HTTP, and resolves with the page once it shows the route. */
export async function enterRoom(page, link) {
  await page.goto(overLan(link))
  await page.getByTestId('route').getByText('steps').waitFor({ timeout: 60_000 })
  return page
}

export async function openPage(browser, link) {
  return enterRoom(await newPage(browser), link)
}

/** Gives the function that says where a cell's centre is in the window, until the view moves. */
export async function cellLocator(page) {
  const stage = page.getByRole('application', { name: 'Maze' })
  const box = await stage.boundingBox()
  const [left, top, size] = (await stage.getAttribute('data-view')).split(' ').map(Number)
  return ([x, y]) => [box.x + left + (x + 0.5) * size, box.y + top + (y + 0.5) * size]
}

/** Each task that the page's main thread ran during `work`, as `{ms, cpuMs}`. */
export async function traceTasks(browser, page, work) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] })
  await work()
  const { traceEvents } = JSON.parse(await browser.stopTracing())
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`
  const main = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf)
  return traceEvents
    .filter((event) => event.name === 'RunTask' && event.dur && main.includes(threadOf(event)))
    .map(({ dur, tdur = 0 }) => ({ ms: dur / 1000, cpuMs: tdur / 1000 }))
}

/** The share of the time during `work` for which the page's main thread was running. */
export async function busyShare(devTools, work) {
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' })
  const busySeconds = async () => {
    const { metrics } = await devTools.send('Performance.getMetrics')
    return metrics.find(({ name }) => name === 'TaskDuration').value
  }
  const [before, began] = [await busySeconds(), performance.now()]
  await work()
  return ((await busySeconds()) - before) / ((performance.now() - began) / 1000)
}

/**
 * Renames the maze to the time, again and again, and gives the delay until `element` has shown each
 * title, in its text or its tooltip. A page that fell behind would show each later.
 */
export async function probeDelays(page, element, prober, seconds) {
  const shown = await element.evaluateHandle((node) => {
    const titles = []
    const observer = new MutationObserver(() => {
      const sentAt = Number(/\d{13}/.exec(node.title || node.textContent))
      requestAnimationFrame(() => titles.push({ sentAt, shownAt: Date.now() }))
    })
    observer.observe(node, { childList: true, attributeFilter: ['title'] })
    return titles
  })
  const sent = []
  while (sent.length < (seconds * 1000) / PROBE_MS) {
    sent.push(Date.now())
    prober.draw([{ type: 'rename', title: String(sent.at(-1)) }])
    await sleep(PROBE_MS)
  }
  const hasShown = ([all, last]) => all.at(-1)?.sentAt === last
  await page.waitForFunction(hasShown, [shown, sent.at(-1)], { timeout: 60_000 })
  const titles = await shown.jsonValue()
  // A title that was passed over counts as shown with the next.
  return sent.map((at) => titles.find(({ sentAt }) => sentAt >= at).shownAt - at)
}
